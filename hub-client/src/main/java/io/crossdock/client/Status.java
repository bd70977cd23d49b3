package io.crossdock.client;

/** An event's built-in status. */
public enum Status {
    PENDING,
    PRE_PROCESSING,
    PROCESSING,
    POST_PROCESSING,
    HELD,
    COMPLETE,
    COMPLETE_WITH_ERRORS,
    ERROR,
    DISCARDED,
    REPROCESSED;

    /** Whether the event has yet to end. */
    public boolean isOpen() {
        return compareTo(HELD) <= 0;
    }
}
