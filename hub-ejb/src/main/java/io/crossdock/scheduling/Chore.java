package io.crossdock.scheduling;

import java.time.Duration;

/** Housekeeping that every node does at intervals. It must be safe to run on several nodes at once. */
public interface Chore {
    Duration period();

    void run();
}
