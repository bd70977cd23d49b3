package io.crossdock.items;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.function.Function;

/** Hands out the writer of a side, to one transaction at a time on all nodes. That is what keeps identifiers unique. */
@ApplicationScoped
public class ItemWriters {
    /** Fired in the transaction that has changed items. */
    record ItemsChanged(Side side) {}

    @Inject
    Sql sql;

    @Inject
    Sides sides;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    @Inject
    jakarta.enterprise.event.Event<ItemsChanged> changes;

    /** All of the work is stored, or none. */
    public <T> T write(Side side, String author, Function<ItemWriter, T> work) {
        return transactions.call(() -> {
            ItemWriter.Counters before = sql.first(
                            "select size, last_item, revision, longest from item_side where id = ? and screens is not null for no key update",
                            row -> new ItemWriter.Counters(
                                    row.getLong(1), row.getInt(2), row.getLong(3), row.getInt(4)),
                            side.id())
                    .orElseThrow(() -> Refusal.notFound("item table", side.name()));
            if (!sides.byId(side.id()).equals(side)) {
                throw Refusal.conflict(
                        "The definition of '" + side.name() + "' has just changed; nothing was written, so try again");
            }
            ItemWriter writer = new ItemWriter(sql, side, before, author, clock.instant());
            T result = work.apply(writer);
            writer.flush();
            ItemWriter.Counters after = writer.counters();
            if (!after.equals(before)) {
                sql.update(
                        "update item_side set size = ?, last_item = ?, revision = ?, longest = ? where id = ?",
                        after.size(),
                        after.lastItem(),
                        after.revision(),
                        after.longest(),
                        side.id());
                changes.fire(new ItemsChanged(side));
            }
            return result;
        });
    }
}
