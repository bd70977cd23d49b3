package io.crossdock.platform;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Has a few steps computed on other threads while the caller goes on, and hands their results back in order. */
public final class Pipeline<T> {
    private static final int IN_FLIGHT = 3;

    private final Executor helpers;
    private final Consumer<T> results;
    private final Deque<CompletableFuture<T>> inFlight = new ArrayDeque<>();

    /** @param results is called on the caller's thread */
    public Pipeline(Executor helpers, Consumer<T> results) {
        this.helpers = helpers;
        this.results = results;
    }

    public void add(Supplier<T> step) {
        drainTo(IN_FLIGHT - 1);
        inFlight.add(CompletableFuture.supplyAsync(step, helpers));
    }

    /** For a last or small step, which is not worth another thread. */
    public void addInline(Supplier<T> step) {
        inFlight.add(CompletableFuture.completedFuture(step.get()));
    }

    public void finish() {
        drainTo(0);
    }

    private void drainTo(int left) {
        while (inFlight.size() > left) {
            T result;
            try {
                result = inFlight.remove().join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
            results.accept(result);
        }
    }
}
