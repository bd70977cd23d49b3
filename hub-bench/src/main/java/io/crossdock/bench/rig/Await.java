package io.crossdock.bench.rig;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;

/** Waits for a condition, but not for ever. */
public final class Await {
    public static final Duration PATIENCE = Duration.ofMinutes(15);

    private Await() {}

    public static void until(String what, Duration interval, Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!condition.call()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new TimeoutException("Gave up waiting for " + what);
            }
            Thread.sleep(interval.toMillis());
        }
    }
}
