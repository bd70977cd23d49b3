package io.crossdock.connectors;

/** The other side could not be reached or did not play along. The message is for the operator. */
public final class ConnectorFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ConnectorFailure(String message) {
        super(message);
    }

    public ConnectorFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
