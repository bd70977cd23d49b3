package io.crossdock.scheduling;

import java.time.Duration;

/** Delays that double up to a limit, each shortened by up to a fifth so that retries do not come in step. */
public record Backoff(Duration first, Duration longest) {
    /** @param jitter from 0 to 1 */
    public Duration after(int failures, double jitter) {
        double doubled = first.toMillis() * Math.pow(2, Math.min(failures - 1, 60));
        return Duration.ofMillis((long) (Math.min(doubled, (double) longest.toMillis()) * (1 - jitter / 5)));
    }
}
