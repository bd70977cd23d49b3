package io.crossdock.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One call of the OpenAPI document. */
public record Route(String method, String template, JsonNode operation) {
    public static List<Route> allOf(JsonNode document) {
        return document.path("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(call -> new Route(call.getKey().toUpperCase(Locale.ROOT), path.getKey(), call.getValue())))
                .toList();
    }

    public Stream<JsonNode> parameters(String place) {
        return operation
                .path("parameters")
                .valueStream()
                .filter(parameter -> parameter.path("in").asText().equals(place));
    }

    @Override
    public String toString() {
        return method + " " + template;
    }
}
