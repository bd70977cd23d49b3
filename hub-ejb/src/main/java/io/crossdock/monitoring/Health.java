package io.crossdock.monitoring;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one publication or subscription is doing.
 *
 * @param eventId the event that its state is about
 * @param note the last word on why
 * @param backlog open deliveries, counted up to {@link #MOST}, as are {@code failedRecords}
 * @param flowing whether it is working, or did in the last minute
 */
public record Health(
        Kind kind,
        String name,
        String application,
        List<String> topics,
        State state,
        @Nullable Long eventId,
        @Nullable String note,
        @Nullable Instant lastAt,
        long backlog,
        long failedRecords,
        boolean flowing) {
    public static final int MOST = 1_000;

    public enum Kind {
        PUBLICATION,
        SUBSCRIPTION
    }

    /** The worst comes first. */
    public enum State {
        BLOCKED,
        /** Its latest event ended in error. */
        FAILED,
        RETRYING,
        HELD,
        /** A monitor waits for it. */
        LATE,
        /** Records are owed, or rows were left out. */
        WITH_ERRORS,
        PAUSED,
        DISABLED,
        WORKING,
        /** Deliveries wait for their schedule, their consumer or their turn. */
        WAITING,
        HEALTHY,
        /** It has no ended event. */
        UNUSED;

        public boolean needsAttention() {
            return compareTo(WITH_ERRORS) <= 0;
        }
    }
}
