package io.crossdock.operations;

import io.crossdock.events.Status;

/** How far a publication's subscribers have got with it. A reprocessed delivery counts by its repeat. */
public enum Consumption {
    /** It has no children. */
    NONE,
    /** Some have yet to end, and none has failed. */
    WAITING,
    /** All have ended well or were discarded. */
    CONSUMED,
    /** At least one ended in error or with errors. */
    FAILED;

    static Consumption of(Status delivery) {
        if (delivery == Status.ERROR || delivery == Status.COMPLETE_WITH_ERRORS) {
            return FAILED;
        }
        return delivery.isOpen() ? WAITING : CONSUMED;
    }

    Consumption and(Consumption other) {
        return this == FAILED || other == CONSUMED ? this : other;
    }
}
