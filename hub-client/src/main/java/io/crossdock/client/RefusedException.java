package io.crossdock.client;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** The hub answered, and said no. */
public final class RefusedException extends HubException {
    private static final long serialVersionUID = 1L;

    private final ObjectNode document;

    RefusedException(ObjectNode document) {
        super(new Problem(document).detail(), null);
        this.document = document;
    }

    public Problem problem() {
        return new Problem(document);
    }
}
