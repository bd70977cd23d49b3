package io.crossdock.delivery.transfer;

import io.crossdock.catalog.Topic;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.RemovedItem;
import io.crossdock.plans.Transfer;
import io.crossdock.publishing.state.Feed;

/**
 * What one plan has to work through in a delivery.
 *
 * @param resends whether a record goes even if the target has it in this form
 *
 */
public record Task(Transfer transfer, Topic topic, Feed feed, boolean resends, Retries retries) {
    /** Which owed records go along. */
    public enum Retries {
        NONE,
        FAILED,
        /** Also those whose counterpart the target lacked. */
        ALL
    }
    /** Whether its records have a ledger. */
    boolean isTracked() {
        return transfer.handover() != Handover.APPEND;
    }

    boolean removes() {
        return transfer.handover().isWhole() || transfer.plan().removedItem().action() != RemovedItem.Action.KEEP;
    }

    boolean disables() {
        return transfer.plan().removedItem().action() == RemovedItem.Action.DISABLE;
    }

    /** A target that is handed whole sets is not called when there is none to hand over. */
    boolean isIdle() {
        return transfer.handover().isWhole() && feed.portions().isEmpty();
    }
}
