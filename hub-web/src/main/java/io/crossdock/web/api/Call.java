package io.crossdock.web.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Yaml;
import io.crossdock.operations.Downloads;
import io.crossdock.platform.Admission;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.platform.TraceContext;
import io.crossdock.publishing.Upload;
import io.crossdock.records.Output;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The request that is being served: its caller, and the parts that many calls share. */
@RequestScoped
public class Call {
    private static final int MAX_DOCUMENT_BYTES = 3 << 20;

    private @Nullable Caller caller;
    private @Nullable ContainerRequestContext request;
    private Admission.@Nullable Ticket ticket;

    void begin(Caller authenticated, Admission.Ticket admitted, ContainerRequestContext context) {
        ticket = admitted;
        caller = authenticated;
        request = context;
    }

    public Caller caller() {
        return requireNonNull(caller);
    }

    public @Nullable String header(String name) {
        return request().getHeaderString(name);
    }

    public @Nullable String query(String name) {
        return queries(name).stream().findFirst().orElse(null);
    }

    public List<String> queries(String name) {
        return request().getUriInfo().getQueryParameters().getOrDefault(name, List.of()).stream()
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** A mistyped value is refused, where the server would take it for false or for nothing. */
    public <T> Optional<T> query(String name, Class<T> type) {
        Problems problems = new Problems();
        Optional<T> value = Optional.ofNullable(query(name))
                .flatMap(text -> Documents.bind(TextNode.valueOf(text), type, problems.at(name)));
        problems.refuseIfAny();
        return value;
    }

    /** For a call that would do harm if a mistyped parameter were passed over. */
    public void allowOnly(String name) {
        request().getUriInfo().getQueryParameters().forEach((given, values) -> {
            if (!given.equals(name) || values.size() != 1 || values.get(0).isEmpty()) {
                throw Refusal.invalid("This call takes only the parameter " + name + ", once and with a value");
            }
        });
    }

    /** A notification's properties that come from the request and not from its body. */
    public Map<String, String> properties(Map<String, String> given) {
        Map<String, String> properties = new HashMap<>(TraceContext.from(this::header));
        properties.putAll(given);
        return properties;
    }

    public Paging paging() {
        return Paging.of(query("limit"), query("cursor"));
    }

    public byte[] document() {
        try {
            byte[] body = request().getEntityStream().readNBytes(MAX_DOCUMENT_BYTES + 1);
            if (body.length > MAX_DOCUMENT_BYTES) {
                throw Refusal.tooLarge("A document is limited to 3 MiB");
            }
            return body;
        } catch (IOException e) {
            throw Refusal.brokenOff("The request", e);
        }
    }

    public JsonNode jsonOrYaml() {
        boolean json = requireNonNullElse(header(HttpHeaders.CONTENT_TYPE), "").startsWith(MediaType.APPLICATION_JSON);
        return json ? Documents.parse(document()) : Yaml.parse(document());
    }

    public <T> T body(Class<T> type) {
        return Documents.bind(Documents.parse(document()), type);
    }

    public Upload upload() {
        long length = Optional.ofNullable(header(HttpHeaders.CONTENT_LENGTH))
                .flatMap(Texts::asId)
                .orElse(-1L);
        return new Upload(
                requireNonNull(ticket).admitUpload(length, request().getEntityStream()),
                length,
                requireNonNullElse(header(HttpHeaders.CONTENT_TYPE), ""),
                query("table"));
    }

    public List<String> accepted() {
        return request().getAcceptableMediaTypes().stream()
                .map(type -> (type.getType() + "/" + type.getSubtype()).toLowerCase(Locale.ROOT))
                .toList();
    }

    public Downloads.Wish wish() {
        return new Downloads.Wish(
                query("table"), accepted(), query("for", Output.Audience.class).orElse(Output.Audience.MACHINE));
    }

    private ContainerRequestContext request() {
        return requireNonNull(request);
    }
}
