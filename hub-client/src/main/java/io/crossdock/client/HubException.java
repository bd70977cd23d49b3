package io.crossdock.client;

import org.jspecify.annotations.Nullable;

/** A call that did not succeed. */
public abstract sealed class HubException extends RuntimeException permits RefusedException, UnreachableException {
    private static final long serialVersionUID = 1L;

    HubException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
