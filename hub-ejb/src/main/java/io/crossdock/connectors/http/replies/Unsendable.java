package io.crossdock.connectors.http.replies;

/** A record lacks what its request or the matching of its reply needs. The message is the record's reason. */
public final class Unsendable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Unsendable(String reason) {
        super(reason, null, false, false);
    }
}
