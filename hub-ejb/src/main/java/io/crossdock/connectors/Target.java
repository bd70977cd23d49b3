package io.crossdock.connectors;

import io.crossdock.platform.Problems;
import io.crossdock.records.Table;

/** A connector that takes deliveries. */
public interface Target<S> extends Connector<S> {
    /** Checks a plan when it is saved. */
    void check(Plan plan, Table table, Problems problems);

    /** Whether each delivery of this plan replaces the last, so that it must be given the topic's whole state. */
    default boolean replacesAll(Plan plan) {
        return false;
    }

    /** Returns once the target has it all. Any exception fails the attempt; a {@link ConnectorFailure} says why. */
    Delivered deliver(S settings, Reach reach, Delivery delivery);
}
