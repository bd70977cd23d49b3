package io.crossdock.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import java.util.stream.Collectors;

/** The console over plain HTTP, for tests that need no browser. Paths are below {@code /console}. */
public record Session(URI hub, String cookie) {
    public Answer get(String path) {
        return request("GET", path).send();
    }

    public Answer post(String path, Map<String, String> fields) {
        return form(path, fields).header("Origin", hub.toString()).send();
    }

    /** Without the header by which a browser says where the form was. */
    public Request form(String path, Map<String, String> fields) {
        return request("POST", path)
                .body(
                        "application/x-www-form-urlencoded",
                        fields.entrySet().stream()
                                .map(field -> URLEncoder.encode(field.getKey(), UTF_8) + "="
                                        + URLEncoder.encode(field.getValue(), UTF_8))
                                .collect(Collectors.joining("&")));
    }

    public Request request(String method, String path) {
        return new Request(method, URI.create(hub + "/console" + path)).header("Cookie", cookie);
    }
}
