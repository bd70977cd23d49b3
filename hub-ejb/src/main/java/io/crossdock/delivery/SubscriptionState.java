package io.crossdock.delivery;

public enum SubscriptionState {
    ACTIVE,
    /** Events are created, and stay pending. */
    PAUSED,
    /** No events are created. */
    DISABLED
}
