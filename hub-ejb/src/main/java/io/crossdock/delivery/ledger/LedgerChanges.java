package io.crossdock.delivery.ledger;

import com.google.common.collect.Iterables;
import io.crossdock.platform.Spool;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Changes that wait to be written to a ledger. They are spooled in groups of buckets, so that each page is rewritten once. */
public final class LedgerChanges implements AutoCloseable {
    private static final int GROUP_BITS = 5;

    /** @param entry null removes it */
    record Change(KeyHash hash, @Nullable Entry entry) {}

    private final Map<Integer, Spool> groups = new TreeMap<>();
    private final Bytes scratch = new Bytes();

    public void put(Entry entry) {
        begin(entry.hash(), 1);
        entry.writeTo(scratch);
        spool(entry.hash());
    }

    public void remove(KeyHash hash) {
        begin(hash, 0);
        spool(hash);
    }

    @Override
    public void close() {
        groups.values().forEach(Spool::close);
        groups.clear();
    }

    /** One group at a time, with its buckets in ascending order. */
    Iterable<Map<Integer, List<Change>>> byBucket() {
        return Iterables.transform(groups.values(), group -> {
            Map<Integer, List<Change>> buckets = new HashMap<>();
            for (byte[] item : group) {
                Bytes bytes = new Bytes(item);
                KeyHash hash = KeyHash.read(bytes);
                Change change = new Change(hash, bytes.readInt() == 0 ? null : Entry.read(hash, bytes));
                buckets.computeIfAbsent(hash.prefix(LedgerPage.BUCKET_BITS), any -> new ArrayList<>())
                        .add(change);
            }
            return new TreeMap<>(buckets);
        });
    }

    private void begin(KeyHash hash, int entries) {
        scratch.clear();
        hash.writeTo(scratch);
        scratch.writeNumber(entries);
    }

    private void spool(KeyHash hash) {
        groups.computeIfAbsent(hash.prefix(GROUP_BITS), any -> new Spool()).add(scratch.toArray());
    }
}
