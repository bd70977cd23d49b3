package io.crossdock.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Why the hub refused: an RFC 9457 problem document or, over JMS, the reply's body. */
public record Problem(JsonNode document) {
    /** The HTTP status, or 0 over JMS. */
    public int status() {
        return document.path("status").asInt();
    }

    public String detail() {
        return text("detail").or(() -> text("DXErrorMessage")).orElse("The hub gave no reason");
    }

    /** A refused notification's {@code DXErrorCode}, or else 0. */
    public int errorCode() {
        return document.path("DXErrorCode").asInt();
    }

    /** The event that records the failure. */
    public Optional<String> eventId() {
        return text("eventId").or(() -> text("DXEventId"));
    }

    private Optional<String> text(String member) {
        return Optional.ofNullable(document.path(member).textValue());
    }
}
