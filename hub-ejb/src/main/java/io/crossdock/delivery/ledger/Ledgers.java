package io.crossdock.delivery.ledger;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds ledgers, and writes to them. Only whoever holds a subscription's lease changes its ledgers. */
@ApplicationScoped
public class Ledgers {
    private static final int NOTES_PER_STATEMENT = 64;
    private static final String COLUMNS = """
        id, account_id, size, entries, bits, baselines, destination,
        (select true from ledger_note where ledger_id = ledger.id limit 1), (select true from owed where ledger_id = ledger.id limit 1)""";

    private static final TypeReference<Map<Integer, Ledger.Baseline>> BASELINES = new TypeReference<>() {};

    private record Stored(String destination, Ledger ledger) {}

    private record Growth(long entries, long live) {
        static Growth of(List<Entry> page) {
            long live = 0;
            for (Entry entry : page) {
                live += entry.isLive() ? 1 : 0;
            }
            return new Growth(page.size(), live);
        }

        Growth plus(Growth other) {
            return new Growth(entries + other.entries, live + other.live);
        }

        Growth minus(Growth other) {
            return new Growth(entries - other.entries, live - other.live);
        }
    }

    private static final Growth NO_GROWTH = new Growth(0, 0);

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    PageStore pages;

    /** By destination. */
    public Map<String, Ledger> of(long subscriptionId) {
        return sql
                .list("select " + COLUMNS + " from ledger where subscriber_id = ?", Ledgers::stored, subscriptionId)
                .stream()
                .collect(Collectors.toMap(Stored::destination, Stored::ledger));
    }

    public Ledger create(long accountId, long subscriptionId, String destination) {
        return sql.first("""
                        insert into ledger (account_id, subscriber_id, destination) values (?, ?, ?)
                        on conflict (subscriber_id, destination) do update set destination = excluded.destination
                        returning\s""" + COLUMNS, Ledgers::stored, accountId, subscriptionId, destination)
                .orElseThrow()
                .ledger();
    }

    /** For a plan that has delivered nothing, where looking must not write. */
    public static Ledger none(long accountId) {
        return new Ledger(0, accountId, 0, new Ledger.Spread(0, 0), false, false, Map.of());
    }

    public LedgerView view(Ledger ledger) {
        Ledger.Spread spread = ledger.spread();
        return new LedgerView(
                spread.bits(),
                buckets -> spread.entries() == 0 ? Map.of() : pages.read(ledger.id(), spread.bits(), buckets));
    }

    public void setBaselines(Ledger ledger, Map<Integer, Ledger.Baseline> baselines) {
        if (!baselines.equals(ledger.baselines())) {
            sql.update("update ledger set baselines = ? where id = ?", Json.write(baselines), ledger.id());
        }
    }

    /**
     * Makes changes durable without rewriting any page. Whoever writes next either applies these same changes, or has
     * the ledger {@link #caughtUp}.
     */
    public void note(Ledger ledger, LedgerChanges changes) {
        int first = 0;
        for (List<byte[]> some : Iterables.partition(changes.pages(), NOTES_PER_STATEMENT)) {
            sql.update(
                    "insert into ledger_note select ?, ?, ? + n, changes from unnest(?::bytea[]) with ordinality as given (changes, n)",
                    ledger.id(),
                    ledger.accountId(),
                    first,
                    some.toArray(byte[][]::new));
            first += some.size();
        }
    }

    /** Applies what an attempt noted and did not finish, and returns the ledger as it then is. */
    public Ledger caughtUp(Ledger ledger) {
        return transactions.call(() -> {
            sql.number("select id from ledger where id = ? for no key update", ledger.id());
            try (LedgerChanges changes = new LedgerChanges()) {
                sql.each(
                        "select changes from ledger_note where ledger_id = ? order by number",
                        row -> row.getBytes(1),
                        changes::restore,
                        ledger.id());
                apply(ledger, changes);
            }
            return sql.first("select " + COLUMNS + " from ledger where id = ?", Ledgers::stored, ledger.id())
                    .orElseThrow()
                    .ledger();
        });
    }

    /** The changes must include whatever was noted. */
    public void apply(Ledger ledger, LedgerChanges changes) {
        if (changes.isEmpty()) {
            return;
        }
        // The select takes its lock before the unread delete runs.
        Ledger.Spread before = sql.first(
                        """
                        with applied as (delete from ledger_note where ledger_id = ?)
                        select entries, bits from ledger where id = ? for no key update""", row -> new Ledger.Spread(row.getLong(1), row.getInt(2)), ledger.id(), ledger.id())
                .orElseThrow();
        Ledger.Spread spread = new Ledger.Spread(before.entries(), before.bitsWith(changes.mostNewKeys()));
        if (spread.bits() != before.bits()) {
            pages.split(ledger, before.bits(), spread.bits());
        }
        Growth growth = NO_GROWTH;
        for (PeekingIterator<Entry> rest =
                        Iterators.peekingIterator(changes.sorted().iterator());
                rest.hasNext(); ) {
            growth = growth.plus(rewrite(ledger, spread, nextBuckets(rest, spread.bits())));
        }
        if (!growth.equals(NO_GROWTH)) {
            sql.update(
                    "update ledger set entries = entries + ?, size = size + ? where id = ?",
                    growth.entries(),
                    growth.live(),
                    ledger.id());
        }
    }

    private static Map<Integer, List<Entry>> nextBuckets(PeekingIterator<Entry> sorted, int bits) {
        Map<Integer, List<Entry>> buckets = new LinkedHashMap<>();
        while (sorted.hasNext() && buckets.size() < PageStore.PAGES_PER_STATEMENT) {
            int bucket = sorted.peek().bucket(bits);
            List<Entry> changes = new ArrayList<>();
            while (sorted.hasNext() && sorted.peek().bucket(bits) == bucket) {
                changes.add(sorted.next());
            }
            buckets.put(bucket, changes);
        }
        return buckets;
    }

    private Growth rewrite(Ledger ledger, Ledger.Spread spread, Map<Integer, List<Entry>> buckets) {
        Map<Integer, byte[]> old = spread.entries() == 0
                ? Map.of()
                : pages.read(ledger.id(), spread.bits(), List.copyOf(buckets.keySet()));
        Growth growth = NO_GROWTH;
        for (Map.Entry<Integer, List<Entry>> bucket : buckets.entrySet()) {
            byte[] stored = old.get(bucket.getKey());
            List<Entry> before = stored == null ? List.of() : LedgerPage.decode(stored);
            bucket.setValue(merged(before, bucket.getValue()));
            growth = growth.plus(Growth.of(bucket.getValue())).minus(Growth.of(before));
        }
        pages.write(ledger, buckets);
        return growth;
    }

    /** The last change of a key wins. */
    private static List<Entry> merged(List<Entry> sorted, List<Entry> changes) {
        List<Entry> merged = new ArrayList<>(sorted.size() + changes.size());
        int next = 0;
        for (Entry change : changes) {
            while (next < sorted.size() && Entry.compare(sorted.get(next), change) <= 0) {
                merged.add(sorted.get(next++));
            }
            if (!merged.isEmpty() && Entry.compare(merged.get(merged.size() - 1), change) == 0) {
                merged.remove(merged.size() - 1);
            }
            if (!change.isTombstone()) {
                merged.add(change);
            }
        }
        merged.addAll(sorted.subList(next, sorted.size()));
        return merged;
    }

    private static Stored stored(ResultSet row) throws SQLException {
        Map<Integer, Ledger.Baseline> baselines =
                Json.MAPPER.convertValue(Json.read(row.getString(6), JsonNode.class), BASELINES);
        Ledger.Spread spread = new Ledger.Spread(row.getLong(4), row.getInt(5));
        return new Stored(
                row.getString(7),
                new Ledger(
                        row.getLong(1),
                        row.getLong(2),
                        row.getLong(3),
                        spread,
                        row.getBoolean(8),
                        row.getBoolean(9),
                        baselines));
    }
}
