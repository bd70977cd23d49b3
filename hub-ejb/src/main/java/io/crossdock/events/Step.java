package io.crossdock.events;

import io.crossdock.accounts.Caller;
import org.jspecify.annotations.Nullable;

/**
 * A status that an event is to take, with who asks for it and why.
 *
 * @param name the account's own name for the status
 */
public record Step(
        Status status,
        @Nullable String name,
        String by,
        @Nullable String message) {
    public static Step by(String by, Status status, @Nullable String message) {
        return new Step(status, null, by, message);
    }

    public static Step byHub(Status status, @Nullable String message) {
        return by(Caller.HUB, status, message);
    }
}
