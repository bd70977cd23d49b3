package io.crossdock.publishing.store;

import io.crossdock.platform.Refusal;
import io.crossdock.records.Kind;

/** Stored data is not what its manifest says. Nothing is delivered from it. */
final class DamagedData extends Refusal {
    private static final long serialVersionUID = 1L;

    DamagedData(String how) {
        super(Kind.CONFLICT, "The stored data cannot be read: " + how);
    }
}
