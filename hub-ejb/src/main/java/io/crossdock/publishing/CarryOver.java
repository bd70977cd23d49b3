package io.crossdock.publishing;

import static java.util.Objects.requireNonNull;

import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.publishing.state.KeySet;
import io.crossdock.publishing.state.Snapshots;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.InvalidRows;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.PartWriter;
import io.crossdock.publishing.store.Parts;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps a skipped row from counting as removed: the record's version in the previous snapshot joins the new one. If a
 * skipped row's key is unreadable, it could be any record, so every missing one of that table is kept.
 */
@ApplicationScoped
class CarryOver {
    @Inject
    Snapshots snapshots;

    @Inject
    Chunks chunks;

    @Inject
    Parts parts;

    Manifest apply(Topic topic, Event event, Manifest published) {
        Optional<Manifest> previous = published.counts().invalid() == 0
                ? Optional.empty()
                : snapshots.latest(event.definitionId()).map(Snapshots.Slice::manifest);
        if (previous.isEmpty()) {
            return published;
        }
        Schema schema = topic.schema();
        // Other threads cannot see a part that is staged in this transaction.
        PartWriter writer = chunks.writer(parts.stage(topic, event.id(), Part.CARRIED), Runnable::run);
        Map<String, KeySet> present = new HashMap<>();
        Map<String, KeySet> carried = new HashMap<>();
        for (Table table : schema.tables()) {
            KeySet keys = snapshots.keysOf(table, List.of(published));
            KeySet kept = new KeySet(0);
            Predicate<List<String>> skipped = skippedKeys(table, published);
            for (Row row : chunks.read(previous.get(), schema).rows(table)) {
                List<String> key = table.keyOf(row);
                boolean wanted = skipped.test(key)
                        ? table.parent() == null || hasParentIn(present, table, row)
                        : hasParentIn(carried, table, row);
                if (wanted && keys.add(key)) {
                    kept.add(key);
                    writer.accept(table, row);
                }
            }
            present.put(table.name(), keys);
            carried.put(table.name(), kept);
        }
        Part part = writer.finish(List.of());
        parts.attach(event.id(), part);
        return new Manifest(
                Stream.concat(published.parts().stream(), Stream.of(part)).toList());
    }

    private Predicate<List<String>> skippedKeys(Table table, Manifest published) {
        KeySet skipped = new KeySet(0);
        for (Row row : chunks.read(published, InvalidRows.SCHEMA).rows(InvalidRows.TABLE)) {
            if (InvalidRows.tableOf(row).equals(table.name())) {
                Optional<List<String>> key = InvalidRows.keyOf(row);
                if (key.isEmpty()) {
                    return any -> true;
                }
                skipped.add(key.get());
            }
        }
        return skipped::contains;
    }

    private static boolean hasParentIn(Map<String, KeySet> keys, Table table, Row row) {
        Table.Parent parent = table.parent();
        return parent != null && requireNonNull(keys.get(parent.table())).contains(table.identity(row, parent.link()));
    }
}
