package io.crossdock.events;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * What a workflow says about an event.
 *
 * @param defect why it cannot be carried out; it may still name an event, which is then set to error
 */
public record Notification(
        @Nullable String eventId,
        @Nullable String publication,
        boolean notifiesSubscribers,
        String statusName,
        @Nullable String errorMessage,
        ObjectNode attributes,
        @Nullable Long rowCount,
        @Nullable Long attempt,
        boolean errorOnFailure,
        @Nullable String defect) {

    Notification about(long id) {
        return new Notification(
                Long.toString(id),
                publication,
                notifiesSubscribers,
                statusName,
                errorMessage,
                attributes,
                rowCount,
                attempt,
                errorOnFailure,
                defect);
    }
}
