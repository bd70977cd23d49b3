package io.crossdock.events;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import org.jspecify.annotations.Nullable;

/** Opens a publication for a notification that names no event. */
public interface PublicationOpener {
    /** @param awaitsWorkflow its pre-process, and not this notification, is to complete it */
    record Opened(long eventId, boolean awaitsWorkflow) {}

    /** @param idempotencyKey makes a repeat give the same event */
    Opened open(Caller caller, String publication, ObjectNode attributes, @Nullable String idempotencyKey);
}
