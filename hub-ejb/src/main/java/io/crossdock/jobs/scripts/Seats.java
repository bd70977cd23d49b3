package io.crossdock.jobs.scripts;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.Monitor;
import java.time.Duration;

/** Bounds how many scripts run at once on this node. One account never gets every seat. */
final class Seats {
    private static final Duration PATIENCE = Duration.ofMillis(200);

    private final int count;
    private final Multiset<Long> taken = HashMultiset.create();
    private final Monitor monitor = new Monitor();

    Seats(int count) {
        this.count = count;
    }

    /** Scripts may fill a quarter of the heap, and half the processors. */
    static Seats ofThisNode() {
        Runtime runtime = Runtime.getRuntime();
        long byMemory = (runtime.maxMemory() >> 20) / 4 / Sandbox.MEMORY_MIB;
        return new Seats((int) Math.max(2, Math.min(byMemory, runtime.availableProcessors() / 2)));
    }

    /** Waits only briefly. */
    boolean take(long accountId) {
        if (!monitor.enterWhenUninterruptibly(
                monitor.newGuard(() -> taken.size() < count && taken.count(accountId) < count - 1), PATIENCE)) {
            return false;
        }
        try {
            return taken.add(accountId);
        } finally {
            monitor.leave();
        }
    }

    void leave(long accountId) {
        monitor.enter();
        try {
            taken.remove(accountId);
        } finally {
            monitor.leave();
        }
    }
}
