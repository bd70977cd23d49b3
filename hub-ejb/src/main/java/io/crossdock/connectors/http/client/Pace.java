package io.crossdock.connectors.http.client;

import java.time.Duration;

/** Spaces calls evenly. It saves up no burst, which would pass the limit in the window that the service counts. */
final class Pace {
    private final long gapNanos;
    private long next = System.nanoTime();

    Pace(Duration gap) {
        gapNanos = gap.toNanos();
    }

    /** Books the next turn, and tells how long it is until then. */
    synchronized Duration reserve(long nowNanos) {
        long wait = Math.max(0, next - nowNanos);
        next = nowNanos + wait + gapNanos;
        return Duration.ofNanos(wait);
    }
}
