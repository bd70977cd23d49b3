package io.crossdock.delivery.ledger;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.platform.Spool;
import io.crossdock.publishing.store.KeyHash;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes that wait to be written to a ledger. They are spooled in groups by hash, each small enough to sort in memory. */
public final class LedgerChanges implements AutoCloseable {
    private static final int GROUP_BITS = 6;

    private final @Nullable Spool[] groups = new Spool[1 << GROUP_BITS];
    private long unconfirmed;

    public void put(Entry entry) {
        int group = entry.bucket(GROUP_BITS);
        Spool spool = groups[group];
        if (spool == null) {
            spool = new Spool();
            groups[group] = spool;
        }
        spool.add(entry.packed());
        unconfirmed += entry.fingerprint() == Entry.NO_FINGERPRINT && !entry.isTombstone() ? 1 : 0;
    }

    public void remove(KeyHash hash) {
        put(Entry.tombstone(hash));
    }

    @Override
    public void close() {
        spools().forEach(Spool::close);
    }

    boolean isEmpty() {
        return spools().isEmpty();
    }

    /** A key always enters a ledger without a fingerprint. */
    long mostNewKeys() {
        return unconfirmed;
    }

    /** In the ledger's order. The sort is stable, so the changes of one key stay in theirs. */
    Iterable<Entry> sorted() {
        return Iterables.concat(Iterables.transform(spools(), LedgerChanges::sorted));
    }

    /** The stored form, for {@link #restore}. */
    Iterable<byte[]> pages() {
        return Iterables.concat(Iterables.transform(spools(), Spool::pages));
    }

    void restore(byte[] page) {
        Spool.itemsOf(page).forEach(packed -> put(new Entry(packed)));
    }

    /** Dealing them out by their next bits leaves the sort next to nothing to do. */
    private static List<Entry> sorted(Spool group) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(group.size());
        int mask = (1 << bits) - 1;
        List<Entry> unsorted = Lists.newArrayList(Iterables.transform(group, Entry::new));
        int[] places = new int[mask + 2];
        unsorted.forEach(entry -> places[(entry.bucket(GROUP_BITS + bits) & mask) + 1]++);
        for (int i = 1; i < places.length; i++) {
            places[i] += places[i - 1];
        }
        Entry[] entries = new Entry[unsorted.size()];
        unsorted.forEach(entry -> entries[places[entry.bucket(GROUP_BITS + bits) & mask]++] = entry);
        Arrays.sort(entries, Entry::compare);
        return Arrays.asList(entries);
    }

    private List<Spool> spools() {
        return Stream.of(groups).filter(Objects::nonNull).toList();
    }
}
