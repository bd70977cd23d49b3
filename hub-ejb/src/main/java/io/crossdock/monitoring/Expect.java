package io.crossdock.monitoring;

import static java.util.Objects.requireNonNull;

import io.crossdock.scheduling.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When a publication must have been released: {@code within} a period of its last release, {@code by} each cron time
 * and after the one before, or, given both, within the period before each cron time.
 */
public record Expect(@Nullable Duration within, @Nullable Schedule by) {
    /** @param since when the waiting began; nothing is overdue from before that */
    Instant deadline(Instant since, @Nullable Instant released) {
        Instant first = by == null ? since.plus(requireNonNull(within)) : next(since);
        return released == null ? first : Collections.max(List.of(first, deadlineAfter(released)));
    }

    private Instant deadlineAfter(Instant released) {
        if (within == null) {
            return next(next(released.minusNanos(1)));
        }
        return by == null ? released.plus(within) : next(released.plus(within));
    }

    private Instant next(Instant after) {
        return requireNonNull(by).next(after).orElseThrow();
    }
}
