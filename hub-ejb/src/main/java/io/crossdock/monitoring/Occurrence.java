package io.crossdock.monitoring;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One or more times that a rule was set off by one subject.
 *
 * @param episode only for a condition, which lasts
 */
record Occurrence(
        String rule,
        Subject subject,
        @Nullable String episode,
        @Nullable Long eventId,
        String message,
        long count,
        Instant at) {}
