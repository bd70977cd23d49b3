package io.crossdock.items;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A Bloom filter of each item's trigrams, for a run of item numbers. It is stored bucket by bucket, each with a bit for
 * every item, so that a search reads only the buckets of its own trigrams.
 */
final class SearchSegment {
    static final int ITEMS = 16_384;
    static final int BUCKET_BYTES = ITEMS / Byte.SIZE;

    /** This leaves about a third of the bits set. */
    private static final int BUCKETS_PER_CHARACTER = 8;

    private static final int FEWEST_BUCKETS = 64;
    private static final int MOST_BUCKETS = 8_192;

    private final int buckets;

    /** For each 64 items in turn, a word for each bucket: filling it so stays within the processor's cache. */
    private final long[] words;

    /** @param length how many characters its items have on average */
    SearchSegment(long length) {
        buckets = (int) Math.max(FEWEST_BUCKETS, Math.min(MOST_BUCKETS, length * BUCKETS_PER_CHARACTER));
        words = new long[buckets * (ITEMS / Long.SIZE)];
    }

    int buckets() {
        return buckets;
    }

    void add(int number, String text) {
        int item = number % ITEMS;
        int first = item / Long.SIZE * buckets;
        long bit = 1L << item;
        Trigrams.hash(text, hash -> words[first + (int) ((long) hash * buckets / Trigrams.RANGE)] |= bit);
    }

    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(buckets * BUCKET_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int bucket = 0; bucket < buckets; bucket++) {
            for (int word = bucket; word < words.length; word += buckets) {
                bytes.putLong(words[word]);
            }
        }
        return bytes.array();
    }
}
