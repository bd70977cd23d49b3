package io.crossdock.connectors;

import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.time.Duration;
import java.util.regex.Pattern;

/** The other side could not be reached or did not play along. The message is for the operator. */
public final class ConnectorFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cntrl} ]+");
    private static final int LONGEST = 2_000;

    private Duration retryAfter = Duration.ZERO;

    public ConnectorFailure(String message) {
        super(oneLine(message));
    }

    public ConnectorFailure(String message, Throwable cause) {
        super(oneLine(message), cause);
    }

    /** The other side has asked not to be called for this long. */
    public ConnectorFailure notBefore(Duration wait) {
        retryAfter = wait;
        return this;
    }

    public Duration retryAfter() {
        return retryAfter;
    }

    /** For settings that were sound when they were saved, and are not now. */
    public static void throwIfAny(Problems problems) {
        try {
            problems.refuseIfAny();
        } catch (Refusal unsound) {
            throw new ConnectorFailure("The connection cannot be used. " + unsound.getMessage(), unsound);
        }
    }

    /** Messages quote the other side, and end up in logs and in PostgreSQL, which stores no U+0000. */
    private static String oneLine(String message) {
        String line = BREAKS.matcher(message).replaceAll(" ").strip();
        return line.length() > LONGEST ? line.substring(0, LONGEST) + "…" : line;
    }
}
