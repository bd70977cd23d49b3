package io.crossdock.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.testing.Answer;
import io.crossdock.testing.Request;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import java.util.stream.Collectors;

/** The console over plain HTTP, for tests that need no browser. Paths are below {@code /console}. */
record Session(URI hub, String cookie) {
    Answer get(String path) {
        return request("GET", path).send();
    }

    Answer post(String path, Map<String, String> fields) {
        return form(path, fields).header("Origin", hub.toString()).send();
    }

    /** Without the header by which a browser says where the form was. */
    Request form(String path, Map<String, String> fields) {
        return request("POST", path)
                .body(
                        "application/x-www-form-urlencoded",
                        fields.entrySet().stream()
                                .map(field -> URLEncoder.encode(field.getKey(), UTF_8) + "="
                                        + URLEncoder.encode(field.getValue(), UTF_8))
                                .collect(Collectors.joining("&")));
    }

    Request request(String method, String path) {
        return new Request(method, URI.create(hub + "/console" + path)).header("Cookie", cookie);
    }
}
