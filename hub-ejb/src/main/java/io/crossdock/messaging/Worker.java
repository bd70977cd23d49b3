package io.crossdock.messaging;

/** Does the work that a wake-up announces, if it can get the lease. */
public interface Worker {
    enum Kind {
        DELIVERY,
        SOURCE,
        EXECUTION
    }

    Kind kind();

    void work(long accountId, long definitionId);
}
