package io.crossdock.delivery.ledger;

import com.google.common.primitives.Ints;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The rows that hold ledgers' pages. */
@ApplicationScoped
class PageStore {
    static final int PAGES_PER_STATEMENT = 256;

    @Inject
    Sql sql;

    /** @param buckets in ascending order */
    Map<Integer, byte[]> read(long ledgerId, int bits, List<Integer> buckets) {
        boolean range = buckets.get(buckets.size() - 1) - buckets.get(0) == buckets.size() - 1;
        // Someone who only looks holds no lease, so a delivery may split the pages meanwhile.
        String select = "select -1, null::bytea from ledger where id = ? and bits <> ? union all "
                + "select bucket, entries from ledger_page where ledger_id = ? and bucket ";
        List<Map.Entry<Integer, byte[]>> found = range
                ? sql.list(
                        select + "between ? and ?",
                        PageStore::page,
                        ledgerId,
                        bits,
                        ledgerId,
                        buckets.get(0),
                        buckets.get(buckets.size() - 1))
                : sql.list(select + "= any(?)", PageStore::page, ledgerId, bits, ledgerId, Ints.toArray(buckets));
        return found.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    void write(Ledger ledger, Map<Integer, List<Entry>> pages) {
        sql.update(
                """
                insert into ledger_page select ?, ?, bucket, entries from unnest(?::int[], ?::bytea[]) as given (bucket, entries)
                on conflict (ledger_id, bucket) do update set entries = excluded.entries""",
                ledger.id(),
                ledger.accountId(),
                Ints.toArray(pages.keySet()),
                pages.values().stream().map(LedgerPage::encode).toArray(byte[][]::new));
    }

    /** It goes from the last page to the first, since a page's parts get higher numbers than it had. */
    void split(Ledger ledger, int oldBits, int bits) {
        for (int end = 1 << oldBits; end > 0; end -= PAGES_PER_STATEMENT) {
            Map<Integer, List<Entry>> parts = sql
                    .list(
                            "delete from ledger_page where ledger_id = ? and bucket between ? and ? returning entries",
                            row -> LedgerPage.decode(row.getBytes(1)),
                            ledger.id(),
                            end - PAGES_PER_STATEMENT,
                            end - 1)
                    .stream()
                    .flatMap(List::stream)
                    .collect(Collectors.groupingBy(entry -> entry.bucket(bits)));
            if (!parts.isEmpty()) {
                write(ledger, parts);
            }
        }
        sql.update("update ledger set bits = ? where id = ?", bits, ledger.id());
    }

    private static Map.Entry<Integer, byte[]> page(ResultSet row) throws SQLException {
        if (row.getInt(1) < 0) {
            throw Refusal.conflict("A delivery has just rearranged the ledger; ask again");
        }
        return Map.entry(row.getInt(1), row.getBytes(2));
    }
}
