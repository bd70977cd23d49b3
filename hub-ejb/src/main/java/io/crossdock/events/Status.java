package io.crossdock.events;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

public enum Status {
    PENDING,
    PRE_PROCESSING,
    PROCESSING,
    POST_PROCESSING,
    HELD,
    COMPLETE,
    COMPLETE_WITH_ERRORS,
    ERROR,
    DISCARDED,
    REPROCESSED;

    /** A built-in status as people write it: in any case, with spaces or underscores, and "Completed" for complete. */
    public static Optional<Status> named(String name) {
        String spelled = name.strip()
                .toUpperCase(Locale.ROOT)
                .replace(' ', '_')
                .replace('-', '_')
                .replace("COMPLETED", "COMPLETE");
        return Arrays.stream(values())
                .filter(status -> status.name().equals(spelled))
                .findFirst();
    }

    /** Whether the event has yet to end. */
    public boolean isOpen() {
        return compareTo(HELD) <= 0;
    }

    public boolean isSuccess() {
        return this == COMPLETE || this == COMPLETE_WITH_ERRORS;
    }
}
