package io.crossdock.web.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.PercentEscaper;
import gg.jte.Content;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import io.crossdock.accounts.Caller;
import io.crossdock.operations.Download;
import io.crossdock.web.Failure;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Writes an answer to the browser. */
record Responder(HttpServletRequest request, HttpServletResponse response, Cookies cookies) {
    /** Bootstrap draws its check marks and arrows from data: images. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
            + "connect-src 'self'; img-src 'self' data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

    void send(Answer answer, @Nullable Caller caller) throws IOException {
        response.setHeader("Content-Security-Policy", POLICY);
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Referrer-Policy", "same-origin");
        response.setHeader("Cache-Control", "no-store");
        if (answer instanceof Answer.Whole page) {
            String flash =
                    Visit.isFromHtmx(request) ? null : cookies.takeFlash().orElse(null);
            html(
                    page.status(),
                    new View(
                            "frame/layout",
                            new Frame(
                                    page.title(), caller, Section.of(request.getRequestURI()), flash, page.content())));
        } else if (answer instanceof Answer.Part part) {
            html(part.status(), part.content());
        } else if (answer instanceof Answer.Redirect redirect) {
            redirect(redirect);
        } else if (answer instanceof Answer.File file) {
            file(file.download());
        }
    }

    /** The page's script shows the failure of an htmx request, and leaves the page as it is. */
    void fail(Failure failure, @Nullable Caller caller) throws IOException {
        if (Visit.isFromHtmx(request)) {
            response.setHeader("Crossdock-Problem", escaped(Words.sentence(failure.detail())));
        }
        send(new Answer.Whole(failure.status(), failure.title(), new View("frame/problem", failure)), caller);
    }

    /** Rendered before anything is sent, so that a failure is never half a page. */
    private void html(int status, Content content) throws IOException {
        StringOutput html = new StringOutput();
        content.writeTo(new OwaspHtmlTemplateOutput(html));
        byte[] bytes = html.toString().getBytes(UTF_8);
        response.setStatus(status);
        response.setContentType("text/html; charset=UTF-8");
        response.setContentLength(bytes.length);
        response.getOutputStream().write(bytes);
    }

    private void redirect(Answer.Redirect redirect) {
        if (redirect.message() != null) {
            cookies.setFlash(redirect.message());
        }
        if (Visit.isFromHtmx(request)) {
            response.setHeader("HX-Redirect", redirect.url());
        } else {
            response.setStatus(HttpServletResponse.SC_SEE_OTHER);
            response.setHeader("Location", redirect.url());
        }
    }

    private void file(Download download) throws IOException {
        try (download) {
            response.setContentType(download.mediaType());
            response.setContentLengthLong(Files.size(download.file()));
            response.setHeader("Content-Disposition", "attachment; filename*=UTF-8''" + escaped(download.name()));
            Files.copy(download.file(), response.getOutputStream());
        }
    }

    private static String escaped(String text) {
        return new PercentEscaper("._-", false)
                .escape(text.substring(
                        0, text.offsetByCodePoints(0, Math.min(300, text.codePointCount(0, text.length())))));
    }
}
