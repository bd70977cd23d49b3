package io.crossdock.catalog;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A connection as written. Its connector binds the settings, once the variables in them are filled in. */
public record ConnectionSpec(ObjectNode body) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ConnectionSpec {}

    /** Where it leads, without how it logs in. */
    String address() {
        return Stream.of("url", "host", "port", "path", "table")
                .map(key -> body.path(key).asText())
                .collect(Collectors.joining(" "));
    }

    public String type() {
        return body.path("type").asText();
    }
}
