package io.crossdock.web.console;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.Upload;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request to the console. */
public final class Visit {
    public interface Step {
        Answer answer(Form form) throws IOException;
    }

    /** A file that the user chose. Its media type is the browser's guess. */
    public record File(String name, Upload upload) {}

    private final HttpServletRequest request;
    private final Cookies cookies;
    private final List<String> pattern;
    private final List<String> segments;
    private final @Nullable Caller caller;
    private @Nullable Form form;

    Visit(
            HttpServletRequest request,
            Cookies cookies,
            List<String> pattern,
            List<String> segments,
            @Nullable Caller caller) {
        this.request = request;
        this.cookies = cookies;
        this.pattern = pattern;
        this.segments = segments;
        this.caller = caller;
    }

    public Caller caller() {
        return requireNonNull(caller);
    }

    /** What stands where the route has {@code {name}}. */
    public String path(String name) {
        return segments.get(pattern.indexOf("{" + name + "}"));
    }

    /** The query's parameters and the posted fields. */
    public Form form() {
        if (form == null) {
            Form sent = new Form();
            if (isMultipart()) {
                parts().stream()
                        .filter(part -> part.getSubmittedFileName() != null)
                        .forEach(part -> sent.with(part.getName(), null));
            }
            request.getParameterMap().forEach((name, values) -> {
                if (Stream.of(values).anyMatch(value -> value.contains("\0"))) {
                    throw Refusal.invalid("A text cannot hold the character NUL");
                }
                sent.withAll(name, List.of(values));
            });
            form = sent;
        }
        return form;
    }

    public @Nullable String query(String name) {
        return form().text(name);
    }

    public Paging paging() {
        return Paging.of(query("limit"), query("cursor"));
    }

    /** This page, with the parameters that have a value. */
    public Link here() {
        Link link = Link.to(segments.toArray());
        if (request.getMethod().equals("GET")) {
            for (String name : form().names()) {
                link = link.withAll(
                        name,
                        form().values(name).stream()
                                .filter(value -> !value.isEmpty())
                                .toList());
            }
        }
        return link;
    }

    /** Back to the page that sent this form. */
    public Answer.Redirect back() {
        String referrer = requireNonNullElse(request.getHeader("Referer"), "");
        return new Answer.Redirect(ownUrl(referrer.replaceFirst("^https?://[^/]*", "")), null);
    }

    /** The reader's, as their browser told. */
    public ZoneId zone() {
        return cookies.get(Cookies.ZONE)
                .filter(ZoneId.getAvailableZoneIds()::contains)
                .map(ZoneId::of)
                .orElse(ZoneOffset.UTC);
    }

    public boolean isFromHtmx() {
        return isFromHtmx(request);
    }

    /** Does what a form asks for. If that is refused, {@code again} shows the form as typed, with its errors. */
    public Answer submit(Step action, Step again) throws IOException {
        return submit("", action, again);
    }

    /** @param prefix what comes before a field's name in the paths of problems, such as {@code "topics.products."} */
    public Answer submit(String prefix, Step action, Step again) throws IOException {
        try {
            return action.answer(form());
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.FORBIDDEN) {
                throw refusal;
            }
            form().reject(refusal, prefix);
            return again.answer(form()).withStatus(refusal.kind() == Refusal.Kind.THROTTLED ? 429 : 422);
        }
    }

    /** The file of a {@code multipart/form-data} form. If none was chosen, that is refused at the field. */
    public File file(String name) throws IOException {
        return optionalFile(name).orElseThrow(() -> Form.refusal(name, "Choose a file"));
    }

    public Optional<File> optionalFile(String name) throws IOException {
        for (Part part : isMultipart() ? parts() : List.<Part>of()) {
            String fileName = requireNonNullElse(part.getSubmittedFileName(), "");
            if (part.getName().equals(name) && !fileName.isEmpty()) {
                return Optional.of(new File(
                        fileName,
                        new Upload(
                                part.getInputStream(),
                                part.getSize(),
                                requireNonNullElse(part.getContentType(), ""),
                                query("table"))));
            }
        }
        return Optional.empty();
    }

    Cookies cookies() {
        return cookies;
    }

    static boolean isFromHtmx(HttpServletRequest request) {
        return request.getHeader("HX-Request") != null;
    }

    static boolean isMultipart(HttpServletRequest request) {
        return requireNonNullElse(request.getContentType(), "")
                .toLowerCase(Locale.ROOT)
                .startsWith("multipart/");
    }

    /** An address that came from outside, if it is one of the console's; otherwise the console's first page. */
    static String ownUrl(String url) {
        return url.matches(Link.ROOT + "(/[!-\\[\\]-~]*)?") ? url : Link.ROOT;
    }

    /** A stranger's files are never read. */
    private boolean isMultipart() {
        boolean multipart = isMultipart(request);
        if (multipart && caller == null) {
            throw Refusal.invalid("This form takes no file");
        }
        return multipart;
    }

    private Collection<Part> parts() {
        try {
            return request.getParts();
        } catch (IllegalStateException e) {
            throw Refusal.tooLarge("An upload is limited to 4 GiB");
        } catch (IOException | ServletException e) {
            throw Refusal.brokenOff("The upload", e);
        }
    }
}
