package io.crossdock.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Any call of the REST API. A path is given as its segments below {@code /api/v1}, and each is encoded. */
public final class Request {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);
    private static final Duration DATA_TIMEOUT = Duration.ofHours(6);

    private final String method;
    private final String path;
    private final List<String> query = new ArrayList<>();
    private String accept = Format.JSON.mediaType();
    private Duration timeout = TIMEOUT;
    private boolean idempotent;
    private @Nullable String idempotencyKey;
    private @Nullable Data body;

    private Request(String method, String... segments) {
        this.method = method;
        this.path = Stream.of(segments).map(Request::segment).collect(joining("/"));
        this.idempotent = method.equals("GET") || method.equals("PUT");
    }

    public static Request get(String... path) {
        return new Request("GET", path);
    }

    public static Request post(String... path) {
        return new Request("POST", path);
    }

    public static Request put(String... path) {
        return new Request("PUT", path);
    }

    public static Request delete(String... path) {
        return new Request("DELETE", path);
    }

    public static Request publish(String publication, Data data, PublishOptions options) {
        return post("publications", publication, "publish").options(options).data(data);
    }

    public static Request start(String publication, PublishOptions options) {
        return post("publications", publication, "start").options(options);
    }

    public static Request upload(String eventId, int part, Data data) {
        return put("events", eventId, "parts", Integer.toString(part)).data(data);
    }

    /** The key matters only to a notification that opens a publication. */
    public static Request notification(Notification notification, @Nullable String idempotencyKey) {
        // The hub may copy a staging table before it answers.
        return post("notifications")
                .json(notification.toJson())
                .once(idempotencyKey)
                .unhurried();
    }

    /** Leaves out a null. */
    public Request query(String name, @Nullable Object value) {
        if (value != null) {
            query.add(encode(name) + "=" + encode(value.toString()));
        }
        return this;
    }

    public Request accept(String mediaType) {
        accept = mediaType;
        return unhurried();
    }

    public Request json(JsonNode document) {
        body = Data.of(document.toString().getBytes(UTF_8), Format.JSON.mediaType());
        return this;
    }

    public Request data(Data data) {
        body = data;
        return query("table", data.table()).unhurried();
    }

    boolean isSafeToRepeat() {
        return idempotent && (body == null || body.isRepeatable());
    }

    @Nullable
    Sending sendBody() {
        return body == null ? null : body.send();
    }

    HttpRequest.Builder to(String hubUrl, BodyPublisher content) {
        URI uri = URI.create(hubUrl + "/api/v1/" + path + (query.isEmpty() ? "" : "?" + String.join("&", query)));
        HttpRequest.Builder http = HttpRequest.newBuilder(uri)
                .method(method, content)
                .header("Accept", accept)
                .timeout(timeout);
        if (body != null) {
            http.header("Content-Type", body.contentType());
        }
        if (idempotencyKey != null) {
            http.header("Idempotency-Key", idempotencyKey);
        }
        return http;
    }

    /** The HTTP client would send other characters as '?', or quote the value in its error. */
    static String headerValue(String what, String value) {
        if (!value.matches("[ -~]+") || value.isBlank()) {
            throw new IllegalArgumentException(what + " must be printable ASCII, and not empty");
        }
        return value;
    }

    private Request options(PublishOptions options) {
        return query("attributes", options.attributes()).once(options.idempotencyKey());
    }

    /** Without the caller's key, a random one still makes this call's own retries safe. */
    private Request once(@Nullable String key) {
        idempotencyKey = key == null ? UUID.randomUUID().toString() : headerValue("An idempotency key", key);
        idempotent = true;
        return this;
    }

    private Request unhurried() {
        timeout = DATA_TIMEOUT;
        return this;
    }

    private static String segment(String name) {
        // Encoded or not, these would lead to another call.
        if (name.matches("\\.{0,2}")) {
            throw new IllegalArgumentException("'" + name + "' is not a name or an id");
        }
        return encode(name);
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
