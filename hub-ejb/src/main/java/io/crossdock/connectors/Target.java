package io.crossdock.connectors;

import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;

/** A connector that takes deliveries. */
public interface Target<S> extends Connector<S> {
    /** Checks a plan when it is saved, and refuses the keys that mean nothing to this target. */
    void check(Layout layout, Problems problems);

    /** What the target wants of an upserting plan. The hub turns {@code CHANGES} into {@code APPEND} for a keyless table. */
    default Handover handover(Plan plan, Schema.Type topicType) {
        return Handover.CHANGES;
    }

    /** Whether child records go inside their parents. */
    default boolean nests(Plan plan) {
        return false;
    }

    /**
     * If so, what an attempt has settled stays settled when it fails. If not, a failed attempt counts for nothing, and the
     * next one gets every change again.
     */
    default boolean settlesAsItGoes() {
        return false;
    }

    /** Returns once every change is settled. Any exception fails the attempt; a {@link ConnectorFailure} says why. */
    void deliver(S settings, Reach reach, Delivery delivery);
}
