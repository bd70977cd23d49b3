package io.crossdock.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** A message from the hub, on any protocol. Properties are given as text, and absent ones as empty. */
public record Reply(String correlationId, Map<String, String> properties, String body) {
    public int code() {
        return Integer.parseInt(property("DXErrorCode"));
    }

    public String eventId() {
        return property("DXEventId");
    }

    public String message() {
        return property("DXErrorMessage");
    }

    public String property(String name) {
        return properties.getOrDefault(name, "");
    }

    public JsonNode json() {
        return Json.parse(body);
    }
}
