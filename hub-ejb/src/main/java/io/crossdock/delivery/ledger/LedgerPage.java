package io.crossdock.delivery.ledger;

import io.crossdock.platform.Refusal;
import io.crossdock.publishing.store.KeyHash;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of one bucket, sorted by hash and searched where they lie. docs/storage.md gives the layout. */
final class LedgerPage {
    private static final byte FORMAT = 1;
    private static final int HEADER = 5;
    private static final int DETAILS_END = Entry.DETAILS;
    private static final int HEAD = DETAILS_END + Integer.BYTES;

    static final LedgerPage EMPTY = new LedgerPage(ByteBuffer.wrap(encode(List.of())));

    private final ByteBuffer bytes;
    private final int size;
    /** A bit for each of the first entries, beside the page so that marking one costs no further cache miss. */
    private long firstVisited;

    private @Nullable BitSet laterVisited;

    LedgerPage(ByteBuffer bytes) {
        if (bytes.get(0) != FORMAT) {
            throw Refusal.conflict("A ledger was written by a newer release");
        }
        this.bytes = bytes;
        this.size = bytes.getInt(1);
    }

    static byte[] encode(List<Entry> sorted) {
        int length = HEADER;
        for (Entry entry : sorted) {
            length += entry.packed().length + Integer.BYTES;
        }
        ByteBuffer page = ByteBuffer.allocate(length).put(FORMAT).putInt(sorted.size());
        int end = 0;
        for (Entry entry : sorted) {
            int details = entry.packed().length - Entry.DETAILS;
            page.put(head(sorted.size()) + end, entry.packed(), Entry.DETAILS, details);
            end += details;
            page.put(entry.packed(), 0, Entry.DETAILS).putInt(end);
        }
        return page.array();
    }

    static List<Entry> decode(byte[] stored) {
        LedgerPage page = new LedgerPage(ByteBuffer.wrap(stored));
        List<Entry> entries = new ArrayList<>(page.size);
        for (int index = 0; index < page.size; index++) {
            entries.add(page.entryAt(index));
        }
        return entries;
    }

    int size() {
        return size;
    }

    /**
     * Hashes are evenly spread, so their next bits say nearly where one is. The hash at that place corrects the guess.
     *
     * @param bits how many of a hash's bits chose this page
     */
    int guess(KeyHash hash, int bits) {
        if (size == 0) {
            return 0;
        }
        int first = share(hash.high(), bits);
        return Math.max(0, Math.min(size - 1, 2 * first - share(bytes.getLong(head(first)), bits)));
    }

    /** Returns -1 if the page lacks it. */
    int indexOf(KeyHash hash, int guess) {
        int index = guess;
        while (index > 0 && Long.compareUnsigned(bytes.getLong(head(index)), hash.high()) >= 0) {
            index--;
        }
        for (; index < size && Long.compareUnsigned(bytes.getLong(head(index)), hash.high()) <= 0; index++) {
            if (bytes.getLong(head(index)) == hash.high() && bytes.getInt(head(index) + Entry.LOW) == hash.low()) {
                return index;
            }
        }
        return -1;
    }

    void visit(int index) {
        if (index < Long.SIZE) {
            firstVisited |= 1L << index;
        } else {
            laterVisited = laterVisited == null ? new BitSet() : laterVisited;
            laterVisited.set(index);
        }
    }

    boolean isVisited(int index) {
        return index < Long.SIZE ? (firstVisited >>> index & 1) == 1 : laterVisited != null && laterVisited.get(index);
    }

    int sliceAt(int index) {
        return bytes.getInt(head(index) + Entry.SLICE);
    }

    Presence presenceAt(int index) {
        return Presence.of(bytes.get(head(index) + Entry.PRESENCE));
    }

    Entry entryAt(int index) {
        int start = index == 0 ? 0 : bytes.getInt(head(index - 1) + DETAILS_END);
        int details = bytes.getInt(head(index) + DETAILS_END) - start;
        byte[] packed = new byte[Entry.DETAILS + details];
        bytes.get(head(index), packed, 0, Entry.DETAILS).get(head(size) + start, packed, Entry.DETAILS, details);
        return new Entry(packed);
    }

    private int share(long hash, int bits) {
        return (int) (((hash << bits >>> Integer.SIZE) * size) >>> Integer.SIZE);
    }

    private static int head(int index) {
        return HEADER + index * HEAD;
    }
}
