package io.crossdock.items;

import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Chore;
import io.crossdock.scheduling.Round;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Reads the revisions that {@link PendingWrites} has stored, and purges those past their table's retention. */
@ApplicationScoped
class ChangeLog implements Chore {
    /** With more changes than this, going through all items is as quick. */
    private static final int MOST_LISTED = 250_000;

    record Stored(Instant at, String author, Revision revision) {}

    private record Changed(long last, List<Integer> items) {}

    @Inject
    Sql sql;

    @Inject
    Catalogs catalogs;

    @Inject
    Clock clock;

    /** Empty once it has been purged. */
    Optional<Stored> find(Side side, long revision) {
        return sql.first(
                """
                select * from (select id, cardinality(items) size, at, author, changes from item_change_page
                    where id >= ? and id < ? order by id limit 1) page where id - size < ?""",
                row -> new Stored(
                        Sql.instant(row, "at"),
                        row.getString("author"),
                        Pages.read(row.getBytes("changes"), (bytes, index) -> Revision.readFrom(bytes))
                                .get((int) (revision - row.getLong("id") + row.getInt("size") - 1))),
                revision,
                side.base() + Side.SPAN,
                revision);
    }

    /** How many changes the side has had. */
    long latest(Side side) {
        return sql.number("select revision from item_side where id = ?", side.id());
    }

    /** The numbers of the items that have changed after so many changes; empty if they are very many, or forgotten. */
    Optional<BitSet> changedSince(Side side, long revision) {
        long latest = latest(side);
        if (latest - revision > MOST_LISTED) {
            return Optional.empty();
        }
        BitSet numbers = new BitSet();
        long reached = side.base() + revision;
        for (Changed page : sql.list(
                "select id, items from item_change_page where id > ? and id <= ? order by id",
                row -> new Changed(
                        row.getLong(1), List.of((Integer[]) row.getArray(2).getArray())),
                reached,
                side.base() + latest)) {
            if (page.last() - page.items().size() > reached) {
                return Optional.empty();
            }
            reached = page.last();
            page.items().forEach(numbers::set);
        }
        return reached == side.base() + latest ? Optional.of(numbers) : Optional.empty();
    }

    @Override
    public Duration period() {
        return Duration.ofMinutes(10);
    }

    @Override
    public void run() {
        Round.over(
                catalogs.accountIds(),
                accountId -> Round.over(catalogs.of(accountId).all(ItemTableSpec.class), this::purge));
    }

    /** Only ever the oldest go, so a history has no holes. */
    private void purge(Defined<ItemTableSpec> table) {
        Instant before = clock.instant().minus(table.spec().retention().history());
        for (long side : sql.numbers("select id from item_side where table_id = ?", table.id())) {
            sql.update("""
                    with side as (select ?::bigint as first, ?::bigint as beyond)
                    delete from item_change_page where id > (select first from side) and id < (
                        select coalesce((select id from item_change_page where id > first and id < beyond and at >= ?
                            order by id limit 1), beyond) from side)""", side * Side.SPAN, (side + 1) * Side.SPAN, before);
        }
    }
}
