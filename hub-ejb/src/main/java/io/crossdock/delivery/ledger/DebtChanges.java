package io.crossdock.delivery.ledger;

import io.crossdock.platform.Spool;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;
import java.util.List;

/** Changes that wait to be written to what a plan is owed. */
public final class DebtChanges implements AutoCloseable {
    final Spool incurred = new Spool();
    final Spool cleared = new Spool();
    final Spool delivered = new Spool();

    /** Applied after every {@link #clear}. */
    public void incur(Debt debt) {
        incurred.add(debt.encode());
    }

    public void clear(KeyHash hash) {
        cleared.add(encoded(hash));
    }

    /** A record has reached the target, which other records may be waiting for. */
    public void announce(KeyHash hash) {
        delivered.add(encoded(hash));
    }

    /** Whether it can add to what is owed. */
    public boolean incursAny() {
        return !incurred.isEmpty();
    }

    @Override
    public void close() {
        List.of(incurred, cleared, delivered).forEach(Spool::close);
    }

    private static byte[] encoded(KeyHash hash) {
        Bytes bytes = new Bytes(new byte[24]);
        hash.writeTo(bytes);
        return bytes.toArray();
    }
}
