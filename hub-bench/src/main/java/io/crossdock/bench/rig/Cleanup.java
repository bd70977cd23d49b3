package io.crossdock.bench.rig;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;

/** Closes things in the reverse order of their start, at the latest when this JVM is told to end. */
final class Cleanup implements AutoCloseable {
    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private volatile boolean closed;

    Cleanup() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "cleanup"));
    }

    /** Holds the lock during the start, so that Ctrl-C cannot miss a process that is just coming up. */
    synchronized <T extends AutoCloseable> T own(Callable<T> start) throws Exception {
        if (closed) {
            throw new IllegalStateException("The benchmark is stopping");
        }
        T thing = start.call();
        started.push(thing);
        return thing;
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        while (!started.isEmpty()) {
            try {
                started.pop().close();
            } catch (Exception e) {
                System.err.println("hub: could not clean up: " + e);
            }
        }
    }
}
