package io.crossdock.catalog;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A connection as written. Its connector binds the settings, once the variables in them are filled in. */
public record ConnectionSpec(ObjectNode body) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ConnectionSpec {}

    public String type() {
        return body.path("type").asText();
    }
}
