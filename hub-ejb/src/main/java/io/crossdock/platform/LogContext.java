package io.crossdock.platform;

import java.util.function.Supplier;

/**
 * Names the event that a thread works on. It goes into the thread's name, which every server's log shows on every line,
 * those of libraries too.
 */
public final class LogContext {
    private LogContext() {}

    public static <T> T ofEvent(long eventId, Supplier<T> work) {
        Thread thread = Thread.currentThread();
        String name = thread.getName();
        thread.setName(name + " event=" + eventId);
        try {
            return work.get();
        } finally {
            thread.setName(name);
        }
    }
}
