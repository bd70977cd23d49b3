package io.crossdock.messaging;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.records.Kind;
import org.jspecify.annotations.Nullable;

/** A refusal with the code that a message's sender gets, and the event that it concerns. */
public final class Rejection extends Refusal {
    private static final long serialVersionUID = 1L;

    private record Details(
            @Nullable String eventId,
            @JsonUnwrapped Reply reply,
            @JsonUnwrapped @Nullable Object place) {}

    private final ErrorCode code;
    private final @Nullable String eventId;
    private final transient @Nullable Record place;

    public Rejection(ErrorCode code, String message) {
        this(code.kind(), code, message, null, null);
    }

    private Rejection(Kind kind, ErrorCode code, String message, @Nullable String eventId, @Nullable Record place) {
        super(kind, Texts.storable(message));
        this.code = code;
        this.eventId = eventId;
        this.place = place;
    }

    /** A refusal that was met while reading or checking data. */
    public static Rejection ofData(Refusal refusal) {
        if (refusal instanceof Rejection rejection) {
            return rejection;
        }
        ErrorCode code = refusal.kind() == Kind.TOO_LARGE ? ErrorCode.TOO_LARGE : ErrorCode.BAD_DATA;
        return new Rejection(refusal.kind(), code, refusal.getMessage(), null, refusal.details());
    }

    public Rejection about(Object event) {
        return new Rejection(kind(), code, getMessage(), event.toString(), place);
    }

    public ErrorCode code() {
        return code;
    }

    Reply reply() {
        return new Reply(eventId, code, getMessage());
    }

    @Override
    public Record details() {
        return new Details(eventId, reply(), place);
    }
}
