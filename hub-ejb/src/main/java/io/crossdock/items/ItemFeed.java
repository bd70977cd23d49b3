package io.crossdock.items;

import com.google.common.collect.Iterables;
import io.crossdock.connectors.Bookmark;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Fetch;
import io.crossdock.platform.DatabaseFailure;
import io.crossdock.platform.Outages;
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

    /** @param holder the values of the item that has the identifier now, in some spelling */
    private record Departure(String identifier, @Nullable String holder) {
        boolean isUndone(ItemField first) {
            return holder != null && PackedValues.unpack(holder).text(first).equals(identifier);
        }
    }

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    ItemReader reader;

    @Inject
    ChangeLog log;

    void publish(Side side, @Nullable String partition, Fetch fetch) {
        String owner = side.id() + " " + partition + " " + fetch.schema().version();
        Optional<Position> last = Bookmark.read(fetch, owner, Position.class);
        // Read before the items, so that a change in between is published again rather than never.
        Position now = new Position(log.latest(side));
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
                @Nullable String[] cells = Arrays.copyOf(ItemRecords.cells(fields, row.values()), columns.size());
                if (marksDeleted) {
                    cells[fields.size()] = Boolean.toString(row.deleted());
                }
                rows.add(new Values(cells));
            };
            try {
                if (fetch.schema().type() == Schema.Type.FULL || last.isEmpty()) {
                    reader.each(selection, item -> keep.accept(new Row(item.values(), false)));
                } else {
                    reader.eachChangedSince(
                            selection, last.get().revision(), item -> keep.accept(new Row(item.values(), false)));
                    if (marksDeleted) {
                        departures(selection, last.get(), now, keep);
                    }
                }
            } catch (DatabaseFailure e) {
                throw Outages.isOutage(e) ? e : new ConnectorFailure("The items could not be read", e);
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

    /** Read after the items and only up to a position from before them, so that no identifier is given twice. */
    private void departures(Selection selection, Position last, Position now, Consumer<Row> keep) {
        Side side = selection.side();
        ItemField first = side.table().firstIdentifier();
        transactions.run(() -> sql.each(
                """
                select d.identifier, (select vals from item i where id1 = d.id1 and %s) from item_departure d
                where d.revision > ? and d.revision <= ?""".formatted(selection.conditionByIds()),
                row -> new Departure(row.getString(1), row.getString(2)),
                departure -> {
                    if (!departure.isUndone(first)) {
                        keep.accept(new Row(Values.of(List.of(first), field -> departure.identifier()), true));
                    }
                },
                side.base() + last.revision(),
                side.base() + now.revision()));
    }
}
