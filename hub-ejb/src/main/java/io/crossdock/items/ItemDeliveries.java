package io.crossdock.items;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Receipt;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a subscription's deliveries exactly once. The items, the delivery's number and its receipts commit together, so
 * an attempt that comes again writes nothing and reports the same.
 */
@ApplicationScoped
class ItemDeliveries {
    /** Changes of one kind, in the order in which they are carried out. */
    private record Run(Delivery.Load load, Iterable<Change> changes) {}

    private record Numbered(long ordinal, Receipt receipt) {}

    @Inject
    Sql sql;

    @Inject
    ItemWriters writers;

    void deliver(Side side, @Nullable Long partitionId, Delivery delivery) {
        List<Run> runs = Stream.concat(
                        delivery.loads().stream().map(load -> new Run(load, load.writes())),
                        Lists.reverse(delivery.loads()).stream().map(load -> new Run(load, load.removals())))
                .toList();
        writers.write(side, "subscription " + delivery.subscription(), writer -> {
            if (advance(delivery)) {
                write(writer, partitionId, delivery.subscriber(), runs);
                delivery.attempt().confirm();
            }
            return true;
        });
        settle(delivery.subscriber(), runs);
    }

    private boolean advance(Delivery delivery) {
        return 1 == sql.update("""
                insert into item_delivery values (?, ?)
                on conflict (subscriber) do update set sequence = excluded.sequence where item_delivery.sequence < excluded.sequence""", delivery.subscriber(), delivery.sequence());
    }

    private void write(ItemWriter writer, @Nullable Long partitionId, UUID subscriber, List<Run> runs) {
        sql.update("delete from item_receipt where subscriber = ?", subscriber);
        long ordinal = 0;
        BitSet written = new BitSet();
        for (Run run : runs) {
            ItemLoad load = new ItemLoad(writer.side(), run.load().layout());
            for (List<Change> batch :
                    writer.batches(run.changes(), change -> change.item().row().weight())) {
                writer.drafts().expectWrites(batch.stream().map(load::wanted).toList());
                List<Numbered> surprises = new ArrayList<>();
                for (Change change : batch) {
                    Numbered done = new Numbered(ordinal++, load.apply(writer, partitionId, change, written));
                    if (!done.receipt().equals(Receipt.accepted(change))) {
                        surprises.add(done);
                    }
                }
                writer.flush();
                sql.update(
                        "insert into item_receipt select ?, * from unnest(?::bigint[], ?::text[], ?::text[])",
                        subscriber,
                        Sql.numbersOf(surprises, Numbered::ordinal),
                        Sql.textsOf(surprises, done -> done.receipt().result().name()),
                        Sql.textsOf(surprises, done -> done.receipt().reason()));
            }
        }
    }

    private void settle(UUID subscriber, List<Run> runs) {
        long ordinal = 0;
        for (Run run : runs) {
            for (List<Change> batch : Iterables.partition(run.changes(), ItemWriter.BATCH)) {
                Map<Long, Receipt> surprises = sql
                        .list(
                                "select ordinal, result, reason from item_receipt where subscriber = ? and ordinal >= ? and ordinal < ?",
                                row -> new Numbered(
                                        row.getLong(1),
                                        Receipt.of(Receipt.Result.valueOf(row.getString(2)), row.getString(3))),
                                subscriber,
                                ordinal,
                                ordinal + batch.size())
                        .stream()
                        .collect(Collectors.toMap(Numbered::ordinal, Numbered::receipt));
                for (Change change : batch) {
                    run.load().settle(change, surprises.getOrDefault(ordinal++, Receipt.accepted(change)));
                }
            }
        }
    }
}
