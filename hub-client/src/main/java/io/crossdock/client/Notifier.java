package io.crossdock.client;

/** A way to notify the hub. Each method returns once the hub has committed, or throws a {@link HubException}. */
public interface Notifier {
    /** Returns the id of the event. */
    String send(Notification notification);

    /** Completes a publication, and notifies its subscribers. */
    default void complete(Event publication) {
        send(Notification.of(publication));
    }

    /** Says that a pulled event has been consumed. */
    default void acknowledge(Event pulled) {
        send(Notification.of(pulled));
    }

    /** Reports that a publication, or the work on a pulled event, has failed. */
    default void fail(Event event, String message) {
        send(Notification.of(event).withStatus("Error").withMessage(message).withoutSubscribers());
    }
}
