package io.crossdock.messaging;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import org.jspecify.annotations.Nullable;

/** The answer to a notification or a published message. */
public record Reply(
        @JsonProperty("DXEventId") @Nullable String eventId,
        @JsonProperty("DXErrorCode") ErrorCode code,
        @JsonProperty("DXErrorMessage") String message) {
    public static Reply success(long eventId) {
        return new Reply(Long.toString(eventId), ErrorCode.NONE, "");
    }

    public static Reply of(Refusal refusal) {
        return refusal instanceof Rejection rejection
                ? rejection.reply()
                : new Reply(null, ErrorCode.of(refusal.kind()), Texts.storable(refusal.getMessage()));
    }
}
