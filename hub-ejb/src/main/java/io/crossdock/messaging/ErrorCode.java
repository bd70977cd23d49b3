package io.crossdock.messaging;

import com.fasterxml.jackson.annotation.JsonValue;
import io.crossdock.platform.Refusal;

/** The values of {@code DXErrorCode}. They are public, and never change. */
public enum ErrorCode {
    NONE(0, Refusal.Kind.INVALID),
    MALFORMED(1, Refusal.Kind.INVALID),
    NOT_FOUND(2, Refusal.Kind.NOT_FOUND),
    FORBIDDEN(3, Refusal.Kind.FORBIDDEN),
    UNKNOWN_STATUS(4, Refusal.Kind.INVALID),
    CONTRADICTION(5, Refusal.Kind.CONFLICT),
    STALE_ATTEMPT(6, Refusal.Kind.CONFLICT),
    ROW_COUNT(7, Refusal.Kind.CONFLICT),
    INCOMPLETE(8, Refusal.Kind.CONFLICT),
    STALE_SNAPSHOT(9, Refusal.Kind.CONFLICT),
    BAD_DATA(10, Refusal.Kind.INVALID),
    SOURCE_FAILED(11, Refusal.Kind.CONFLICT),
    TOO_LARGE(12, Refusal.Kind.TOO_LARGE),
    NO_SPACE(13, Refusal.Kind.NO_SPACE),
    INTERNAL(99, Refusal.Kind.CONFLICT);

    private final int number;
    private final Refusal.Kind kind;

    ErrorCode(int number, Refusal.Kind kind) {
        this.number = number;
        this.kind = kind;
    }

    @JsonValue
    public int number() {
        return number;
    }

    Refusal.Kind kind() {
        return kind;
    }

    static ErrorCode of(Refusal.Kind kind) {
        return switch (kind) {
            case UNAUTHENTICATED, FORBIDDEN, THROTTLED -> FORBIDDEN;
            case BUSY -> INTERNAL;
            case NO_SPACE -> NO_SPACE;
            case NOT_FOUND -> NOT_FOUND;
            case CONFLICT -> CONTRADICTION;
            case TOO_LARGE -> TOO_LARGE;
            case UNSUPPORTED_FORMAT, INVALID -> MALFORMED;
        };
    }
}
