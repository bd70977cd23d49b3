package io.crossdock.connectors;

import com.fasterxml.jackson.databind.JsonNode;

/** A connection ready for use: its variables are filled in, so it must not be logged. */
public record Connection(String type, JsonNode settings, Reach reach) {
    @Override
    public String toString() {
        return type + " connection";
    }
}
