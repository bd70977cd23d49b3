package io.crossdock.delivery.transfer;

import io.crossdock.delivery.ledger.Entry;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;
import java.util.List;

/**
 * A record that a delivery has to decide on.
 *
 * @param ordinal its place in the delivery's data; {@link #OWED} or {@link #GONE} if it is not part of that
 * @param hash by which the ledger and the debts know it
 */
record Subject(int ordinal, KeyHash hash, int slice, List<String> key, long line) {
    static final int OWED = -1;
    /** It is in the ledger, and no longer in the data. */
    static final int GONE = -2;

    static Subject read(Bytes bytes, List<String> key) {
        return new Subject(
                bytes.readInt() + GONE, KeyHash.read(bytes), bytes.readInt() + Entry.IMPORTED, key, bytes.readNumber());
    }

    /** Leaves out the key, which the details beside it have. */
    void writeTo(Bytes bytes) {
        bytes.writeNumber((long) ordinal - GONE);
        hash.writeTo(bytes);
        bytes.writeNumber((long) slice - Entry.IMPORTED);
        bytes.writeNumber(line);
    }
}
