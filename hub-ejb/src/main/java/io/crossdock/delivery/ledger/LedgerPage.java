package io.crossdock.delivery.ledger;

import io.crossdock.platform.Refusal;
import io.crossdock.publishing.store.KeyHash;
import java.nio.ByteBuffer;
import java.util.List;

/** The entries of one bucket, sorted by hash and searched where they lie. docs/storage.md gives the layout. */
final class LedgerPage {
    /** A million records make pages of 3 kB, which one changed record rewrites; a snapshot reads few, large rows. */
    static final int BUCKET_BITS = 14;

    static final int BUCKETS = 1 << BUCKET_BITS;

    private static final byte FORMAT = 1;
    private static final int HEADER = 5;
    private static final int LOW = 8;
    private static final int FINGERPRINT = 12;
    private static final int SLICE = 20;
    private static final int PRESENCE = 24;
    private static final int DETAILS_END = 25;
    private static final int HEAD = 29;

    static final LedgerPage EMPTY = new LedgerPage(ByteBuffer.wrap(encode(List.of())));

    private final ByteBuffer bytes;
    private final int size;

    LedgerPage(ByteBuffer bytes) {
        if (bytes.get(0) != FORMAT) {
            throw Refusal.conflict("A ledger was written by a newer release");
        }
        this.bytes = bytes;
        this.size = bytes.getInt(1);
    }

    @SuppressWarnings("EnumOrdinal") // The order is part of the stored format.
    static byte[] encode(List<Entry> sorted) {
        int detailBytes = 0;
        for (Entry entry : sorted) {
            detailBytes += entry.encodedDetails().length;
        }
        ByteBuffer page = ByteBuffer.allocate(HEADER + sorted.size() * HEAD + detailBytes)
                .put(FORMAT)
                .putInt(sorted.size());
        int end = 0;
        for (Entry entry : sorted) {
            end += entry.encodedDetails().length;
            page.putLong(entry.hash().high())
                    .putInt(entry.hash().low())
                    .putLong(entry.fingerprint())
                    .putInt(entry.slice())
                    .put((byte) entry.presence().ordinal())
                    .putInt(end);
        }
        sorted.forEach(entry -> page.put(entry.encodedDetails()));
        return page.array();
    }

    int size() {
        return size;
    }

    /** Returns -1 if the page lacks it. */
    int indexOf(KeyHash hash) {
        // Hashes are evenly spread, so the next bits say nearly where it is, which saves a search's cache misses.
        int index = (int) (((hash.high() << BUCKET_BITS >>> Integer.SIZE) * size) >>> Integer.SIZE);
        while (index > 0 && bytes.getLong(head(index)) >= hash.high()) {
            index--;
        }
        for (; index < size && bytes.getLong(head(index)) <= hash.high(); index++) {
            if (bytes.getLong(head(index)) == hash.high() && bytes.getInt(head(index) + LOW) == hash.low()) {
                return index;
            }
        }
        return -1;
    }

    int sliceAt(int index) {
        return bytes.getInt(head(index) + SLICE);
    }

    Presence presenceAt(int index) {
        return Presence.of(bytes.get(head(index) + PRESENCE));
    }

    Entry entryAt(int index) {
        int start = index == 0 ? 0 : bytes.getInt(head(index - 1) + DETAILS_END);
        byte[] details = new byte[bytes.getInt(head(index) + DETAILS_END) - start];
        bytes.get(head(size) + start, details);
        return new Entry(
                hashAt(index), bytes.getLong(head(index) + FINGERPRINT), sliceAt(index), presenceAt(index), details);
    }

    private KeyHash hashAt(int index) {
        return new KeyHash(bytes.getLong(head(index)), bytes.getInt(head(index) + LOW));
    }

    private static int head(int index) {
        return HEADER + index * HEAD;
    }
}
