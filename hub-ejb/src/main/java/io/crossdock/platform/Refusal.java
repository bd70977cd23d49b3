package io.crossdock.platform;

import org.jspecify.annotations.Nullable;

/** The hub will not do what was asked, and says why in words meant for the caller. */
public class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        UNAUTHENTICATED,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        TOO_LARGE,
        UNSUPPORTED_FORMAT,
        THROTTLED,
        BUSY,
        NO_SPACE,
        INVALID
    }

    private final Kind kind;

    public Refusal(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public static Refusal notFound(String what, Object name) {
        return new Refusal(Kind.NOT_FOUND, "There is no " + what + " '" + name + "'");
    }

    public static Refusal conflict(String message) {
        return new Refusal(Kind.CONFLICT, message);
    }

    public static Refusal invalid(String message) {
        return new Refusal(Kind.INVALID, message);
    }

    /** Of bytes that did not all arrive, or found no room. */
    public static Refusal brokenOff(String what, Exception cause) {
        return DiskSpace.isCauseOf(cause)
                ? new DiskSpace.Shortage()
                : invalid(what + " broke off: " + cause.getMessage());
    }

    public static Refusal tooLarge(String message) {
        return new Refusal(Kind.TOO_LARGE, message);
    }

    public Kind kind() {
        return kind;
    }

    /** A record whose members join the problem document. */
    public @Nullable Record details() {
        return null;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
