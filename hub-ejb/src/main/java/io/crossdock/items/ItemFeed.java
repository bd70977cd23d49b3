package io.crossdock.items;

import com.google.common.collect.Iterables;
import io.crossdock.connectors.Bookmark;
import io.crossdock.connectors.Fetch;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.records.Input;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Publishes a side once it has changed: all of it to a full topic, and what has changed to a delta topic. */
@ApplicationScoped
class ItemFeed {
    /** A delta topic with this field also gets a record for each first identifier that is gone. */
    private static final String DELETED = "itemDeleted";

    private record Position(long revision) {}

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    ItemReader reader;

    void publish(Side side, @Nullable String partition, Fetch fetch) {
        String owner = side.id() + " " + partition + " " + fetch.schema().version();
        Optional<Position> last = Bookmark.read(fetch, owner, Position.class);
        // Read before the items, so that a change in between is published again rather than never.
        Position now = new Position(sql.number("select revision from item_side where id = ?", side.id()));
        if (now.equals(last.orElse(new Position(0)))) {
            return;
        }
        List<ItemField> fields = side.fields();
        boolean marksDeleted = fetch.schema().type() == Schema.Type.DELTA
                && fetch.schema().table(fetch.spec().table()).indexOf(DELETED) >= 0;
        List<String> columns = Stream.concat(
                        fields.stream().map(ItemField::key), Stream.of(DELETED).filter(any -> marksDeleted))
                .toList();
        Selection selection = new Selection(side, partition, null);
        try (Shelf<Values> rows = new Shelf<>(Values.class)) {
            Consumer<Row> keep = row -> {
                if (marksDeleted || !row.deleted()) {
                    @Nullable String[] cells = Arrays.copyOf(ItemRecords.cells(fields, row.values()), columns.size());
                    if (marksDeleted) {
                        cells[fields.size()] = Boolean.toString(row.deleted());
                    }
                    rows.add(new Values(cells));
                }
            };
            if (fetch.schema().type() == Schema.Type.FULL || last.isEmpty()) {
                reader.each(selection, item -> keep.accept(new Row(item.values(), false)));
            } else {
                changesSince(selection, last.get(), keep);
            }
            fetch.publish(null, publication -> {
                if (rows.size() > 0 || fetch.schema().type() == Schema.Type.FULL) {
                    publication.accept(new Input.Cells(
                            columns,
                            Iterables.transform(rows, Values::slots).iterator(),
                            fetch.spec().table()));
                }
                return Bookmark.write(owner, now);
            });
        }
    }

    private record Row(Values values, boolean deleted) {}

    private void changesSince(Selection selection, Position last, Consumer<Row> keep) {
        Side side = selection.side();
        ItemField first = side.table().firstIdentifier();
        String query = """
                with change as (select * from item_change where id > ? and id < ?)
                select null as gone, i.vals from change c, lateral (select * from item where id = c.item_id limit 1) i
                    where i.revision = c.id and %1$s
                union all select distinct c.left_identifier, null::text[] from change c
                    left join lateral (select * from item where id1 = c.left_id1 limit 1) i on true
                    where c.left_identifier is not null and (i.vals[%2$d] = c.left_identifier and %1$s) is not true""".formatted(selection.condition(), first.slot() + 1);
        transactions.run(() -> sql.each(
                query,
                row -> {
                    String gone = row.getString("gone");
                    return gone == null
                            ? new Row(Values.of(row, "vals"), false)
                            : new Row(Values.of(List.of(first), field -> gone), true);
                },
                keep,
                side.base() + last.revision(),
                side.base() + Side.SPAN));
    }
}
