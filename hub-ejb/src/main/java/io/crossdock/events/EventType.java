package io.crossdock.events;

public enum EventType {
    PUBLICATION,
    /** One subscription's delivery of a publication. */
    SUBSCRIPTION,
    /** How a delivery's post-process ended. */
    POST_PROCESS,
    /** A compound subscription waited past its time limit. */
    WAIT_TIMEOUT,
    /** The collection of the suggestions that a supplier has published. */
    COLLECTION,
    /** A run of a job, or of one task. */
    EXECUTION
}
