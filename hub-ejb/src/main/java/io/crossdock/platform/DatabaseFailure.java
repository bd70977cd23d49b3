package io.crossdock.platform;

/** The hub's own database did not do what was asked. */
public final class DatabaseFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DatabaseFailure(Exception cause) {
        super(cause);
    }
}
