package io.crossdock.client;

import org.jspecify.annotations.Nullable;

/** No answer came from the hub. The call may have been carried out all the same. */
public final class UnreachableException extends HubException {
    private static final long serialVersionUID = 1L;

    UnreachableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
