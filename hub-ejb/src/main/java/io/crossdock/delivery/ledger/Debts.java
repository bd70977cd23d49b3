package io.crossdock.delivery.ledger;

import com.google.common.collect.Iterables;
import io.crossdock.platform.Json;
import io.crossdock.platform.Spool;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records that targets are still owed. */
@ApplicationScoped
public class Debts {
    private static final int PAGE = 2_000;
    private static final String SELECT =
            "select hash_high, hash_low, kind, slice, sequence, awaits, key, reason, record from owed where ledger_id = ? ";

    @Inject
    Sql sql;

    /** The kinds of debt that any of these ledgers has. */
    public Set<Debt.Kind> kinds(Collection<Ledger> ledgers) {
        return Set.copyOf(sql.list(
                """
                select k from unnest(?::text[]) k
                where (select true from owed where ledger_id = any(?) and kind = k limit 1)""",
                row -> Debt.Kind.valueOf(row.getString(1)),
                Stream.of(Debt.Kind.values()).map(Enum::name).toArray(String[]::new),
                ids(ledgers)));
    }

    /** In an order that never changes. */
    public Iterable<Debt> of(Ledger ledger, Debt.Kind kind) {
        Iterable<List<Debt>> pages = () -> Stream.iterate(
                        page(ledger, kind, new KeyHash(Long.MIN_VALUE, Integer.MIN_VALUE)),
                        page -> !page.isEmpty(),
                        page -> page.size() < PAGE
                                ? List.of()
                                : page(ledger, kind, page.get(PAGE - 1).hash()))
                .iterator();
        return Iterables.concat(pages);
    }

    public Optional<Debt> find(Ledger ledger, KeyHash hash) {
        return sql.first(
                SELECT + "and hash_high = ? and hash_low = ?", Debts::debt, ledger.id(), hash.high(), hash.low());
    }

    public long count(Collection<Ledger> ledgers, Debt.Kind kind) {
        return sql.number("select count(*) from owed where ledger_id = any(?) and kind = ?", ids(ledgers), kind);
    }

    /** A delivery of whole slices takes the place of all that earlier ones left owed in them. Null stands for every slice. */
    public void supersede(Ledger ledger, int @Nullable [] slices, long sequence) {
        sql.update(
                "delete from owed where ledger_id = ? and sequence < ? and (?::int[] is null or slice = any(?::int[]))",
                ledger.id(),
                sequence,
                slices,
                slices);
    }

    public int forgiveFailed(Collection<Ledger> ledgers) {
        return sql.update("delete from owed where ledger_id = any(?) and kind = 'FAILED'", (Object) ids(ledgers));
    }

    public void apply(Ledger ledger, DebtChanges changes) {
        for (List<KeyHash> hashes : hashes(changes.cleared)) {
            sql.update(
                    "delete from owed using unnest(?::bigint[], ?::int[]) as given (high, low) where (ledger_id, hash_high, hash_low) = (?, high, low)",
                    highs(hashes),
                    hashes.stream().mapToInt(KeyHash::low).toArray(),
                    ledger.id());
        }
        for (List<Debt> debts : Iterables.partition(Iterables.transform(changes.incurred, Debt::decode), PAGE)) {
            List<KeyHash> hashes = debts.stream().map(Debt::hash).toList();
            sql.update(
                    """
                    insert into owed (ledger_id, account_id, hash_high, hash_low, kind, slice, sequence, awaits, key, reason, record)
                    select ?, ?, * from unnest(?::bigint[], ?::int[], ?::text[], ?::int[], ?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::bytea[])
                    on conflict (ledger_id, hash_high, hash_low) do update
                    set (kind, slice, sequence, awaits, reason, record)
                      = (excluded.kind, excluded.slice, excluded.sequence, excluded.awaits, excluded.reason, excluded.record)""",
                    ledger.id(),
                    ledger.accountId(),
                    highs(hashes),
                    hashes.stream().mapToInt(KeyHash::low).toArray(),
                    debts.stream().map(debt -> debt.kind().name()).toArray(String[]::new),
                    debts.stream().mapToInt(Debt::slice).toArray(),
                    debts.stream().mapToLong(Debt::sequence).toArray(),
                    debts.stream().map(Debt::awaits).toArray(Long[]::new),
                    debts.stream().map(debt -> Json.write(debt.key())).toArray(String[]::new),
                    debts.stream().map(debt -> Texts.storable(debt.reason())).toArray(String[]::new),
                    debts.stream().map(Debt::record).toArray(byte[][]::new));
        }
    }

    /** Readies the records, in any of these ledgers, that wait for one that was delivered. */
    public void wake(Collection<Ledger> ledgers, DebtChanges changes) {
        for (List<KeyHash> hashes : hashes(changes.delivered)) {
            sql.update(
                    "update owed set kind = 'READY', awaits = null where ledger_id = any(?) and awaits = any(?)",
                    ids(ledgers),
                    highs(hashes));
        }
    }

    private List<Debt> page(Ledger ledger, Debt.Kind kind, KeyHash after) {
        return sql.list(
                SELECT + "and kind = ? and (hash_high, hash_low) > (?, ?) order by hash_high, hash_low limit ?",
                Debts::debt,
                ledger.id(),
                kind,
                after.high(),
                after.low(),
                PAGE);
    }

    private static Iterable<List<KeyHash>> hashes(Spool spool) {
        return Iterables.partition(Iterables.transform(spool, item -> KeyHash.read(new Bytes(item))), PAGE);
    }

    private static long[] highs(List<KeyHash> hashes) {
        return hashes.stream().mapToLong(KeyHash::high).toArray();
    }

    private static long[] ids(Collection<Ledger> ledgers) {
        return ledgers.stream().mapToLong(Ledger::id).toArray();
    }

    private static Debt debt(ResultSet row) throws SQLException {
        return new Debt(
                new KeyHash(row.getLong(1), row.getInt(2)),
                Debt.Kind.valueOf(row.getString(3)),
                row.getInt(4),
                row.getLong(5),
                row.getObject(6, Long.class),
                List.of(Json.read(row.getString(7), String[].class)),
                row.getString(8),
                row.getBytes(9));
    }
}
