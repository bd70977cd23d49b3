package io.crossdock.platform;

import java.time.Duration;

/** Waiting in real time, for things outside the hub's clock such as a database coming back. */
public final class Pause {
    private Pause() {}

    public static void of(Duration duration) {
        try {
            Thread.sleep(duration.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted", e);
        }
    }
}
