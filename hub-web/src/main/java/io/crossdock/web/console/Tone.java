package io.crossdock.web.console;

import io.crossdock.events.Status;
import java.util.Locale;

/** The colour of a state. It is never the only sign: a badge has words too. */
public enum Tone {
    GOOD,
    BUSY,
    WARNING,
    BAD,
    QUIET;

    public static Tone of(Status status) {
        return switch (status) {
            case COMPLETE -> GOOD;
            case ERROR -> BAD;
            case HELD, COMPLETE_WITH_ERRORS -> WARNING;
            case PRE_PROCESSING, PROCESSING, POST_PROCESSING -> BUSY;
            case PENDING, DISCARDED, REPROCESSED -> QUIET;
        };
    }

    public String css() {
        return "tone-" + name().toLowerCase(Locale.ROOT);
    }
}
