package io.crossdock.connectors;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Ends a blocking call that no socket timeout ends, such as a write to a peer that has stopped reading. */
public final class Deadline implements AutoCloseable {
    private final CompletableFuture<Void> call = new CompletableFuture<>();

    /** @param abort runs on a timer thread that all share, so it must not block */
    @SuppressWarnings("FutureReturnValueIgnored") // The aborted call reports the failure.
    public Deadline(Duration limit, Runnable abort) {
        call.orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS).whenComplete((ended, timeout) -> {
            if (timeout != null) {
                abort.run();
            }
        });
    }

    public boolean hasPassed() {
        return call.isCompletedExceptionally();
    }

    @Override
    public void close() {
        call.complete(null);
    }
}
