package io.crossdock.platform;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;

/**
 * Divides places among accounts. An account gets another only while it holds fewer than are free, so the first takes half
 * at most, the second half of the rest, and one that holds none is refused only when all are taken.
 */
public final class Places {
    private final int count;
    private final Multiset<Long> taken = HashMultiset.create();

    public Places(int count) {
        this.count = count;
    }

    public synchronized boolean take(long accountId) {
        return taken.count(accountId) < count - taken.size() && taken.add(accountId);
    }

    public synchronized void giveBack(long accountId) {
        taken.remove(accountId);
    }

    public synchronized boolean isHeldBy(long accountId) {
        return taken.contains(accountId);
    }
}
