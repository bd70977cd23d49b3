package io.crossdock.publishing.store;

import java.util.List;

/** Sixty-four bits of the hash of each key in one chunk, grouped by the key index's buckets. */
final class Marks {
    static final int BUCKET_BITS = 8;
    static final int BUCKETS = 1 << BUCKET_BITS;

    private final long[] hashes;
    private final int[] starts = new int[BUCKETS + 1];

    Marks(long[] unsorted, int count) {
        for (int i = 0; i < count; i++) {
            starts[KeyHash.prefix(unsorted[i], BUCKET_BITS)]++;
        }
        for (int bucket = 1; bucket <= BUCKETS; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        hashes = new long[count];
        for (int i = 0; i < count; i++) {
            hashes[--starts[KeyHash.prefix(unsorted[i], BUCKET_BITS)]] = unsorted[i];
        }
    }

    static int countIn(List<Marks> chunks, int bucket) {
        int count = 0;
        for (Marks marks : chunks) {
            count += marks.start(bucket + 1) - marks.start(bucket);
        }
        return count;
    }

    /** If so, no key comes twice. It goes a bucket at a time, so that its table stays in the processor's cache. */
    static boolean allDiffer(List<Marks> chunks) {
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            int count = countIn(chunks, bucket);
            if (count > 1 && !allDiffer(chunks, bucket, new long[4 * Integer.highestOneBit(count)])) {
                return false;
            }
        }
        return true;
    }

    int start(int bucket) {
        return starts[bucket];
    }

    long hash(int index) {
        return hashes[index];
    }

    private static boolean allDiffer(List<Marks> chunks, int bucket, long[] seen) {
        for (Marks marks : chunks) {
            for (int i = marks.start(bucket); i < marks.start(bucket + 1); i++) {
                // Zero marks a free slot.
                long hash = marks.hash(i) | Long.MIN_VALUE;
                int slot = (int) hash & (seen.length - 1);
                for (; seen[slot] != 0; slot = (slot + 1) & (seen.length - 1)) {
                    if (seen[slot] == hash) {
                        return false;
                    }
                }
                seen[slot] = hash;
            }
        }
        return true;
    }
}
