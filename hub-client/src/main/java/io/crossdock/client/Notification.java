package io.crossdock.client;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * What a workflow says about an event. By default the status is Complete, subscribers are notified, and a notification
 * that cannot be carried out sets the event to error. Each method returns a changed copy.
 */
public final class Notification {
    private final ObjectNode fields;

    private Notification(ObjectNode fields) {
        this.fields = fields;
    }

    public static Notification ofEvent(String id) {
        return about("DXEventId", id);
    }

    /** Carries the event's attempt, so that the hub refuses it once the event has been handed out again. */
    public static Notification of(Event event) {
        return ofEvent(event.id()).withAttempt(event.attempt());
    }

    /** Opens the publication and notifies in one step, for a workflow that has no event. */
    public static Notification ofPublication(String name) {
        return about("DXPublicationName", name);
    }

    private static Notification about(String field, String subject) {
        return new Notification(Json.object()
                .put(field, subject)
                .put("DXStatusName", "Complete")
                .put("DXNotifySubscribers", "True")
                .put("DXErrorOnFailure", "True"));
    }

    /** A built-in status, or one of the account's own. */
    public Notification withStatus(String name) {
        // The hub would read a blank status as Complete.
        if (name.isBlank()) {
            throw new IllegalArgumentException("The status is empty");
        }
        return with("DXStatusName", name);
    }

    /** Kept in the event's history. */
    public Notification withMessage(String message) {
        return with("DXErrorMessage", message);
    }

    /** Only sets the status. */
    public Notification withoutSubscribers() {
        return with("DXNotifySubscribers", "False");
    }

    /** Leaves the event open if the hub refuses this notification. */
    public Notification withoutErrorOnFailure() {
        return with("DXErrorOnFailure", "False");
    }

    public Notification withAttributes(ObjectNode attributes) {
        return with("DXAttributes", attributes.toString());
    }

    /** The hub refuses the notification unless it holds this many rows. */
    public Notification withRowCount(long rows) {
        return with("DXRowCount", Long.toString(rows));
    }

    public Notification withAttempt(int attempt) {
        return with("DXAttempt", Integer.toString(attempt));
    }

    public ObjectNode toJson() {
        return fields.deepCopy();
    }

    private Notification with(String field, String value) {
        return new Notification(toJson().put(field, value));
    }
}
