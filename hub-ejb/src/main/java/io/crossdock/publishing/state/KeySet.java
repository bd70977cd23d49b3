package io.crossdock.publishing.state;

import io.crossdock.publishing.store.KeyHash;
import java.util.List;

/** A set of record keys in about 17 bytes each, since it keeps only their hashes. */
public final class KeySet {
    private static final double MAX_LOAD = 0.8;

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
        return add(KeyHash.of(key));
    }

    public boolean add(KeyHash hash) {
        if (size >= lows.length * MAX_LOAD) {
            grow();
        }
        return put(hash.high(), hash.low());
    }

    public boolean contains(List<String> key) {
        return contains(KeyHash.of(key));
    }

    public boolean contains(KeyHash hash) {
        return lows[slot(hash.high(), hash.low())] != 0;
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
