package io.crossdock.delivery.ledger;

import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;

/**
 * One record in a ledger.
 *
 * @param fingerprint of what the target last accepted; {@link #NO_FINGERPRINT} while that is not known
 * @param slice the publication whose snapshot last had it; 0 on a delta topic
 * @param encodedDetails see {@link Details}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Entry(KeyHash hash, long fingerprint, int slice, Presence presence, byte[] encodedDetails) {
    public static final long NO_FINGERPRINT = 0;

    /** The slice of an imported counterpart that no publication has had yet, and that therefore nothing removes. */
    public static final int IMPORTED = -1;

    public Details details() {
        return Details.decode(encodedDetails);
    }

    public Entry inSlice(int newSlice) {
        return new Entry(hash, fingerprint, newSlice, presence, encodedDetails);
    }

    /** For a record that an attempt is about to write. */
    public Entry unconfirmed(int newSlice, Presence meanwhile) {
        return new Entry(hash, NO_FINGERPRINT, newSlice, meanwhile, encodedDetails);
    }

    static Entry read(KeyHash hash, Bytes bytes) {
        return new Entry(
                hash, bytes.readNumber(), bytes.readInt() + IMPORTED, Presence.of(bytes.readInt()), bytes.readBlock());
    }

    @SuppressWarnings("EnumOrdinal") // The order is part of the stored format.
    void writeTo(Bytes bytes) {
        bytes.writeNumber(fingerprint);
        bytes.writeNumber((long) slice - IMPORTED);
        bytes.writeNumber(presence.ordinal());
        bytes.writeBlock(encodedDetails);
    }
}
