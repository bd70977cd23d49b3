package io.crossdock.delivery.ledger;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.platform.Spool;
import io.crossdock.publishing.store.KeyHash;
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
        return Iterables.concat(Iterables.transform(spools(), group -> {
            List<Entry> entries = Lists.newArrayList(Iterables.transform(group, Entry::new));
            entries.sort(Entry::compare);
            return entries;
        }));
    }

    /** The stored form, for {@link #restore}. */
    Iterable<byte[]> pages() {
        return Iterables.concat(Iterables.transform(spools(), Spool::pages));
    }

    void restore(byte[] page) {
        Spool.itemsOf(page).forEach(packed -> put(new Entry(packed)));
    }

    private List<Spool> spools() {
        return Stream.of(groups).filter(Objects::nonNull).toList();
    }
}
