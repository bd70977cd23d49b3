package io.crossdock.items;

import com.google.common.collect.Iterables;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Chore;
import io.crossdock.scheduling.Round;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Narrows a search for a text to the items that may contain it. It is built in the background, so that writes do not
 * pay for it, and every item that has changed since then counts as one that may.
 */
@ApplicationScoped
class SearchIndex implements Chore {
    /** Fewer changed items than this are looked at quickly enough. */
    private static final int TOLERATED_CHANGES = 10_000;

    private static final int MOST_HASHES = 48;

    private static final String BEHIND = """
            select s.id from item_side s left join search_index x on x.side_id = s.id
            where s.revision - coalesce(x.revision, 0) >= %d""".formatted(TOLERATED_CHANGES);

    private record Text(int number, String packed) {}

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Sides sides;

    @Inject
    ChangeLog log;

    /**
     * The ids of the items after an id that may contain all these texts, in order and a segment at a time. Empty if the
     * index cannot tell.
     */
    Optional<Iterable<long[]>> candidates(Side side, List<String> texts, long after) {
        int[] hashes = hashes(texts);
        if (hashes.length == 0) {
            return Optional.empty();
        }
        long first = Math.max(0, Math.min(after - side.base(), Integer.MAX_VALUE)) / SearchSegment.ITEMS;
        return sql.first("select revision from search_index where side_id = ?", row -> row.getLong(1), side.id())
                .flatMap(revision -> log.changedSince(side, revision))
                .map(changed -> Iterables.transform(
                        segments(side)
                                .filter(segment -> segment >= first)
                                .boxed()
                                .toList(),
                        segment -> candidates(side, segment, hashes, changed)));
    }

    boolean isBehind(Side side) {
        return sql.exists(BEHIND + " and s.id = ?", side.id());
    }

    @Override
    public Duration period() {
        return Duration.ofSeconds(2);
    }

    @Override
    public void run() {
        Round.over(sql.numbers(BEHIND), sideId -> {
            sql.update("insert into search_index values (?, 0) on conflict do nothing", sideId);
            transactions.run(() -> sql.numbers(
                            "select revision from search_index where side_id = ? for no key update skip locked", sideId)
                    .forEach(revision -> catchUp(sides.byId(sideId), revision)));
        });
    }

    /** Spread over the whole of a long text, since its start may be common to all items. */
    private static int[] hashes(List<String> texts) {
        IntStream.Builder found = IntStream.builder();
        texts.forEach(text -> Trigrams.hash(text, found));
        return found.build().sorted().distinct().limit(MOST_HASHES).toArray();
    }

    private IntStream segments(Side side) {
        return IntStream.rangeClosed(
                0, (int) sql.number("select last_item from item_side where id = ?", side.id()) / SearchSegment.ITEMS);
    }

    private long[] candidates(Side side, int segment, int[] hashes, BitSet changed) {
        int first = segment * SearchSegment.ITEMS;
        BitSet found = sql
                .list(
                        """
                        select substring(bits from (hash::bigint * buckets / %d)::int * %2$d + 1 for %2$d)
                        from search_segment, unnest(?::int[]) hash where side_id = ? and number = ?""".formatted(Trigrams.RANGE, SearchSegment.BUCKET_BYTES),
                        row -> BitSet.valueOf(row.getBytes(1)),
                        hashes,
                        side.id(),
                        segment)
                .stream()
                .reduce((all, next) -> {
                    all.and(next);
                    return all;
                })
                .orElseGet(BitSet::new);
        found.or(changed.get(first, first + SearchSegment.ITEMS));
        return side.ids(found.stream().map(item -> first + item));
    }

    private void catchUp(Side side, long revision) {
        // Read before the items, so that a change in between counts as unknown to the index.
        long latest = log.latest(side);
        log.changedSince(side, revision)
                .map(changed -> changed.stream()
                        .map(number -> number / SearchSegment.ITEMS)
                        .distinct())
                .orElseGet(() -> segments(side))
                .forEach(segment -> build(side, segment));
        sql.update("update search_index set revision = ? where side_id = ?", latest, side.id());
    }

    private void build(Side side, int number) {
        long first = side.base() + (long) number * SearchSegment.ITEMS;
        String items = " from item where id >= ? and id < ?";
        long length = sql.number(
                "select coalesce(avg(octet_length(vals)), 0)::bigint" + items, first, first + SearchSegment.ITEMS);
        sql.update("delete from search_segment where side_id = ? and number = ?", side.id(), number);
        if (length > 0) {
            SearchSegment segment = new SearchSegment(length);
            sql.each(
                    "select id, vals" + items,
                    row -> new Text(Side.numberOf(row.getLong(1)), row.getString(2)),
                    text -> segment.add(text.number(), text.packed()),
                    first,
                    first + SearchSegment.ITEMS);
            sql.update(
                    "insert into search_segment values (?, ?, ?, ?)",
                    side.id(),
                    number,
                    segment.buckets(),
                    segment.toBytes());
        }
    }
}
