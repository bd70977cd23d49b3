package io.crossdock.publishing;

import static java.util.Objects.requireNonNull;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.platform.Sql;
import io.crossdock.publishing.state.KeySet;
import io.crossdock.publishing.state.Snapshots;
import io.crossdock.publishing.state.Snapshots.Slice;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.publishing.store.Part;
import io.crossdock.records.BadData;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.StreamSupport;

/** What a publication to a full topic must satisfy, in itself and against the topic's other snapshots. */
@ApplicationScoped
class SnapshotRules {
    /** Checking keys holds them all in memory. */
    private static final long MAX_KEYS = 20_000_000;

    @Inject
    Chunks chunks;

    @Inject
    Snapshots snapshots;

    @Inject
    Sql sql;

    void checkWhole(Schema schema, Manifest manifest) {
        for (Table table : schema.tables()) {
            if (!manifest.covers(table)) {
                throw new Rejection(
                        ErrorCode.INCOMPLETE,
                        "The snapshot says nothing of the table '" + table.name()
                                + "'; if it has no records, send it empty");
            }
            if (table.hasKey() && manifest.records(table) > MAX_KEYS) {
                throw new Rejection(ErrorCode.TOO_LARGE, "A snapshot is limited to 20 million keyed records a table");
            }
        }
        for (Table table : schema.tables()) {
            if (table.hasKey()
                    && !(manifest.hasDistinctKeys(table)
                            && schema.childrenOf(table).isEmpty())) {
                KeySet keys = uniqueKeys(table, manifest);
                schema.childrenOf(table).forEach(child -> checkParents(child, keys, manifest));
            }
        }
    }

    /** Locks the topic, so that what is checked here still holds when the snapshot is released. */
    void admit(Catalog catalog, Topic topic, Event event, Manifest manifest) {
        sql.number("select position from topic where id = ? for no key update", topic.id());
        int rank = topic.spec().rankOf(catalog.nameOf(event.definitionId()));
        List<Slice> rivals = new ArrayList<>();
        for (Slice slice : snapshots.slices(catalog, topic, Long.MAX_VALUE)) {
            if (slice.publicationId() != event.definitionId()) {
                if (topic.spec().rankOf(catalog.nameOf(slice.publicationId())) == rank) {
                    rivals.add(slice);
                }
            } else if (slice.eventId() > event.id()) {
                throw new Rejection(
                        ErrorCode.STALE_SNAPSHOT,
                        "This snapshot is stale: event " + slice.eventId()
                                + " was opened after it and is already released");
            }
        }
        for (Table table : topic.schema().tables()) {
            if (table.hasKey() && table.parent() == null && !rivals.isEmpty()) {
                KeySet own = snapshots.keysOf(table, List.of(manifest));
                rivals.forEach(rival -> checkDisjoint(table, own, rival, catalog));
            }
        }
    }

    private KeySet uniqueKeys(Table table, Manifest manifest) {
        KeySet keys = new KeySet(manifest.records(table));
        for (Part part : manifest.parts()) {
            for (Row row : chunks.keys(new Manifest(List.of(part)), table)) {
                List<String> key = table.keyOf(row);
                if (!keys.add(key)) {
                    throw bad(
                            table,
                            table.key(),
                            row,
                            "the key " + key + " comes twice in a snapshot, on " + firstPlace(table, key, manifest)
                                    + " and " + place(manifest, part, row));
                }
            }
        }
        return keys;
    }

    private String firstPlace(Table table, List<String> key, Manifest manifest) {
        return manifest.parts().stream()
                .flatMap(part -> StreamSupport.stream(
                                chunks.keys(new Manifest(List.of(part)), table).spliterator(), false)
                        .filter(row -> table.keyOf(row).equals(key))
                        .limit(1)
                        .map(row -> place(manifest, part, row)))
                .findFirst()
                .orElseThrow();
    }

    private void checkParents(Table child, KeySet parentKeys, Manifest manifest) {
        Table.Parent parent = requireNonNull(child.parent());
        for (Row row : chunks.keys(manifest, child)) {
            List<String> link = child.identity(row, parent.link());
            if (!parentKeys.contains(link)) {
                throw bad(
                        child,
                        parent.link(),
                        row,
                        "this record of '" + child.name() + "' belongs to " + link + ", which the table '"
                                + parent.table() + "' lacks");
            }
        }
    }

    private void checkDisjoint(Table table, KeySet own, Slice rival, Catalog catalog) {
        for (Row row : chunks.keys(rival.manifest(), table)) {
            if (own.contains(table.keyOf(row))) {
                throw new Rejection(
                        ErrorCode.BAD_DATA,
                        "The key " + table.keyOf(row) + " of '" + table.name() + "' is already in the snapshot of '"
                                + catalog.nameOf(rival.publicationId())
                                + "'; set the topic's precedence to let publications share keys");
            }
        }
    }

    private static String place(Manifest manifest, Part part, Row row) {
        return "line " + row.line() + (manifest.withoutCarried().parts().size() > 1 ? " of part " + part.number() : "");
    }

    private static Rejection bad(Table table, List<Integer> fields, Row row, String reason) {
        int field = fields.get(fields.size() - 1);
        return Rejection.ofData(
                new BadData(row.line(), table.fields().get(field).name(), row.value(field), reason));
    }
}
