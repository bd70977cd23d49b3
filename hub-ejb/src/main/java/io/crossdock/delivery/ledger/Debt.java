package io.crossdock.delivery.ledger;

import static java.util.Objects.requireNonNull;

import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record that a target is still owed.
 *
 * @param sequence of the delivery that last tried it
 * @param awaits the high bits of the hash of the key whose counterpart it needs
 * @param record its source, encoded; null if it is its removal that is owed
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Debt(
        KeyHash hash,
        Kind kind,
        int slice,
        long sequence,
        @Nullable Long awaits,
        List<String> key,
        String reason,
        byte @Nullable [] record) {
    public enum Kind {
        /** Tried with every delivery, and on the slow schedule. */
        FAILED,
        /** The target lacks its counterpart. Tried on the slow schedule. */
        MISSING,
        /** Needs a counterpart that the hub has yet to make. */
        WAITING,
        /** Was waiting, and is tried at once. */
        READY
    }

    static Debt decode(byte[] encoded) {
        Bytes bytes = new Bytes(encoded);
        return new Debt(
                KeyHash.read(bytes),
                Kind.valueOf(requireNonNull(bytes.readValue())),
                (int) bytes.readNumber(),
                bytes.readNumber(),
                bytes.readInt() == 0 ? null : bytes.readNumber(),
                bytes.readValues(),
                requireNonNull(bytes.readValue()),
                bytes.readInt() == 0 ? null : bytes.readBlock());
    }

    byte[] encode() {
        Bytes bytes = new Bytes();
        hash.writeTo(bytes);
        bytes.writeValue(kind.name());
        bytes.writeNumber(slice);
        bytes.writeNumber(sequence);
        bytes.writeNumber(awaits == null ? 0 : 1);
        if (awaits != null) {
            bytes.writeNumber(awaits);
        }
        bytes.writeValues(key);
        bytes.writeValue(reason);
        bytes.writeNumber(record == null ? 0 : 1);
        if (record != null) {
            bytes.writeBlock(record);
        }
        return bytes.toArray();
    }
}
