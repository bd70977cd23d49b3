package io.crossdock.delivery.ledger;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds ledgers, and writes to them. Only whoever holds a subscription's lease changes its ledgers. */
@ApplicationScoped
public class Ledgers {
    private static final int PAGES_PER_STATEMENT = 256;

    private record Stored(String destination, Ledger ledger) {}

    @Inject
    Sql sql;

    /** By destination. */
    public Map<String, Ledger> of(long subscriptionId) {
        return sql
                .list(
                        "select id, account_id, size, baselines, destination from ledger where subscriber_id = ?",
                        Ledgers::stored,
                        subscriptionId)
                .stream()
                .collect(Collectors.toMap(Stored::destination, Stored::ledger));
    }

    public Ledger create(long accountId, long subscriptionId, String destination) {
        return sql.first("""
                insert into ledger (account_id, subscriber_id, destination) values (?, ?, ?)
                on conflict (subscriber_id, destination) do update set destination = excluded.destination
                returning id, account_id, size, baselines, destination""", Ledgers::stored, accountId, subscriptionId, destination)
                .orElseThrow()
                .ledger();
    }

    /** For a plan that has delivered nothing, where looking must not write. */
    public static Ledger none(long accountId) {
        return new Ledger(0, accountId, 0, Map.of());
    }

    public LedgerView view(Ledger ledger) {
        return new LedgerView(buckets -> pages(ledger, buckets));
    }

    public void setBaselines(Ledger ledger, Map<Integer, Ledger.Baseline> baselines) {
        if (!baselines.equals(ledger.baselines())) {
            sql.update("update ledger set baselines = ? where id = ?", Json.write(baselines), ledger.id());
        }
    }

    public void apply(Ledger ledger, LedgerChanges changes) {
        long growth = 0;
        for (Map<Integer, List<LedgerChanges.Change>> part : changes.byBucket()) {
            for (List<Integer> buckets : Iterables.partition(part.keySet(), PAGES_PER_STATEMENT)) {
                growth += rewrite(ledger, buckets, part);
            }
        }
        if (growth != 0) {
            sql.update("update ledger set size = size + ? where id = ?", growth, ledger.id());
        }
    }

    /** Returns by how many the live records have grown. */
    private long rewrite(Ledger ledger, List<Integer> buckets, Map<Integer, List<LedgerChanges.Change>> changes) {
        Map<Integer, byte[]> old = pages(ledger, buckets);
        byte[][] pages = new byte[buckets.size()][];
        long growth = 0;
        for (int i = 0; i < pages.length; i++) {
            byte[] stored = old.get(buckets.get(i));
            LedgerPage page = stored == null ? LedgerPage.EMPTY : new LedgerPage(ByteBuffer.wrap(stored));
            List<Entry> before =
                    IntStream.range(0, page.size()).mapToObj(page::entryAt).toList();
            List<Entry> after = merged(before, requireNonNull(changes.get(buckets.get(i))));
            growth += live(after) - live(before);
            pages[i] = LedgerPage.encode(after);
        }
        sql.update("""
                insert into ledger_page select ?, ?, bucket, entries from unnest(?::int[], ?::bytea[]) as given (bucket, entries)
                on conflict (ledger_id, bucket) do update set entries = excluded.entries""", ledger.id(), ledger.accountId(), array(buckets), pages);
        return growth;
    }

    /** The sort is stable, so the last change of a key wins. */
    private static List<Entry> merged(List<Entry> sorted, List<LedgerChanges.Change> changes) {
        changes.sort(Comparator.comparing(LedgerChanges.Change::hash));
        List<Entry> merged = new ArrayList<>(sorted.size() + changes.size());
        int next = 0;
        for (LedgerChanges.Change change : changes) {
            while (next < sorted.size() && sorted.get(next).hash().compareTo(change.hash()) <= 0) {
                merged.add(sorted.get(next++));
            }
            if (!merged.isEmpty() && merged.get(merged.size() - 1).hash().equals(change.hash())) {
                merged.remove(merged.size() - 1);
            }
            if (change.entry() != null) {
                merged.add(change.entry());
            }
        }
        merged.addAll(sorted.subList(next, sorted.size()));
        return merged;
    }

    private static int live(List<Entry> entries) {
        int live = 0;
        for (Entry entry : entries) {
            live += entry.presence().isLive() && entry.slice() != Entry.IMPORTED ? 1 : 0;
        }
        return live;
    }

    private Map<Integer, byte[]> pages(Ledger ledger, List<Integer> buckets) {
        boolean range = buckets.get(buckets.size() - 1) - buckets.get(0) == buckets.size() - 1;
        String select = "select bucket, entries from ledger_page where ledger_id = ? and bucket ";
        Sql.Mapper<Map.Entry<Integer, byte[]>> page = row -> Map.entry(row.getInt(1), row.getBytes(2));
        List<Map.Entry<Integer, byte[]>> found = range
                ? sql.list(
                        select + "between ? and ?", page, ledger.id(), buckets.get(0), buckets.get(buckets.size() - 1))
                : sql.list(select + "= any(?)", page, ledger.id(), array(buckets));
        return found.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static int[] array(List<Integer> buckets) {
        return buckets.stream().mapToInt(Integer::intValue).toArray();
    }

    private static Stored stored(ResultSet row) throws SQLException {
        Map<Integer, Ledger.Baseline> baselines =
                Json.MAPPER.convertValue(Json.read(row.getString(4), JsonNode.class), new TypeReference<>() {});
        return new Stored(row.getString(5), new Ledger(row.getLong(1), row.getLong(2), row.getLong(3), baselines));
    }
}
