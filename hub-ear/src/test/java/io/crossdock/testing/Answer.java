package io.crossdock.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;

/** What the hub answered to a request. */
public record Answer(HttpResponse<byte[]> response) {
    public int status() {
        return response.statusCode();
    }

    /** Empty if there is no such header. */
    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public JsonNode json() {
        return Json.parse(text());
    }

    /** The body of a 2xx answer. Any other fails the test. */
    public JsonNode ok() {
        return status() / 100 == 2 ? json() : unexpected("2xx");
    }

    /** The body of an answer with this status. Any other fails the test. */
    public JsonNode expect(int status) {
        return status() == status ? json() : unexpected(Integer.toString(status));
    }

    private JsonNode unexpected(String expected) {
        throw new AssertionError("Expected " + expected + " from " + this);
    }

    @Override
    public String toString() {
        return response.request().method() + " " + response.uri() + ": " + status() + " " + text();
    }
}
