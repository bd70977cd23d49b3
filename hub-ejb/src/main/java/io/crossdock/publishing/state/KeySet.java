package io.crossdock.publishing.state;

import com.dynatrace.hash4j.hashing.HashStream128;
import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A set of record keys in about 17 bytes each. It keeps 95 bits of each key's hash: among 20 million keys, two collide
 * in fewer than one of 10^14 sets. The seed is random, so that no file collides twice.
 */
public final class KeySet {
    private static final double MAX_LOAD = 0.8;

    private final HashStream128 hasher =
            Hashing.murmur3_128(ThreadLocalRandom.current().nextInt()).hashStream();
    private long[] highs;

    /** Zero marks a free slot. */
    private int[] lows;

    private int size;

    public KeySet(long expected) {
        int capacity = Math.toIntExact(Math.max(16, expected * 10 / 7));
        highs = new long[capacity];
        lows = new int[capacity];
    }

    /** Returns whether the key is new. */
    public boolean add(List<String> key) {
        HashValue128 hash = hash(key);
        if (size >= lows.length * MAX_LOAD) {
            grow();
        }
        return put(hash.getMostSignificantBits(), low(hash));
    }

    public boolean contains(List<String> key) {
        HashValue128 hash = hash(key);
        return lows[slot(hash.getMostSignificantBits(), low(hash))] != 0;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    private HashValue128 hash(List<String> key) {
        hasher.reset();
        key.forEach(hasher::putString);
        return hasher.get();
    }

    private static int low(HashValue128 hash) {
        return (int) hash.getLeastSignificantBits() | 1;
    }

    private boolean put(long high, int low) {
        int slot = slot(high, low);
        if (lows[slot] != 0) {
            return false;
        }
        highs[slot] = high;
        lows[slot] = low;
        size++;
        return true;
    }

    private int slot(long high, int low) {
        int slot = (int) (((high >>> 32) * lows.length) >>> 32);
        while (lows[slot] != 0 && (lows[slot] != low || highs[slot] != high)) {
            slot = slot + 1 == lows.length ? 0 : slot + 1;
        }
        return slot;
    }

    private void grow() {
        long[] oldHighs = highs;
        int[] oldLows = lows;
        highs = new long[oldLows.length * 3 / 2];
        lows = new int[highs.length];
        size = 0;
        for (int i = 0; i < oldLows.length; i++) {
            if (oldLows[i] != 0) {
                put(oldHighs[i], oldLows[i]);
            }
        }
    }
}
