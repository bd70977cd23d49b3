package io.crossdock.publishing.state;

import com.google.common.collect.Iterables;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.publishing.state.Snapshots.Slice;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.publishing.store.Part;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a topic, always under its current schema. */
@ApplicationScoped
public class TopicData {
    @Inject
    Sql sql;

    @Inject
    Chunks chunks;

    @Inject
    Snapshots snapshots;

    @Inject
    MergedRecords merged;

    /** The position of the last release. */
    public long position(Topic topic) {
        return sql.number("select position from topic where id = ?", topic.id());
    }

    /** The earliest position at which the state can still be read. */
    public long horizon(Topic topic) {
        return sql.number("select pruned_through from topic_merge where topic_id = ?", topic.id());
    }

    /** Everything that the topic holds at a position. */
    public Feed state(Catalog catalog, Topic topic, long position) {
        if (topic.isFull()) {
            return new Feed(
                    snapshots.visible(topic, snapshots.slices(catalog, topic, position), any -> true),
                    Feed.Coverage.TOPIC);
        }
        merged.mergeThrough(topic, position);
        return Feed.ofDelta(
                DataSets.of(
                        topic.schema(),
                        table -> table.hasKey()
                                ? Iterables.filter(
                                        merged.all(topic, table, position), row -> !topic.isDeleted(table, row))
                                : List.of()),
                Feed.Coverage.TOPIC);
    }

    /** The changes of some publications to a delta topic as they came, one after the other. */
    public Feed asPublished(Topic topic, List<Event> publications) {
        List<Manifest> manifests =
                publications.stream().map(TopicData::retained).toList();
        return Feed.ofDelta(DataSets.of(topic.schema(), table -> raw(topic, table, manifests)), Feed.Coverage.CHANGES);
    }

    /**
     * The records that some publications touched, as they are at a position: of a full topic, their slices; of a delta
     * topic, each keyed record merged, and keyless ones one after the other.
     */
    public Feed changes(Catalog catalog, Topic topic, List<Event> publications, long position) {
        List<Manifest> manifests =
                publications.stream().map(TopicData::retained).toList();
        if (topic.isFull()) {
            Set<Long> touched = publications.stream().map(Event::definitionId).collect(Collectors.toSet());
            List<Slice> slices = snapshots.slices(catalog, topic, position).stream()
                    .filter(slice -> touched.contains(slice.publicationId())
                            || !topic.spec().precedence().isEmpty())
                    .toList();
            return new Feed(snapshots.visible(topic, slices, touched::contains), Feed.Coverage.SLICES);
        }
        boolean newest = publications.size() == 1 && publications.get(0).position() == position;
        return Feed.ofDelta(
                DataSets.of(topic.schema(), table -> {
                    if (!table.hasKey() || (newest && needsNoMerge(manifests.get(0), table))) {
                        return raw(topic, table, manifests);
                    }
                    merged.mergeThrough(topic, position);
                    return merged.withKeys(topic, table, keys(manifests, table, List.of(table)), position);
                }),
                Feed.Coverage.CHANGES);
    }

    /** Of a delta topic: the records of a table that were touched themselves or through a descendant, with all their descendants. */
    public Feed families(Topic topic, Table top, List<Table> descendants, List<Event> publications, long position) {
        List<Manifest> manifests =
                publications.stream().map(TopicData::retained).toList();
        Iterable<List<String>> touched = keys(
                manifests,
                top,
                Stream.concat(Stream.of(top), descendants.stream()).toList());
        merged.mergeThrough(topic, position);
        return Feed.ofDelta(
                DataSets.of(topic.schema(), table -> {
                    if (table.equals(top)) {
                        return merged.withKeys(topic, top, touched, position);
                    }
                    return table.hasKey()
                            ? Iterables.filter(
                                    merged.below(topic, table, touched, position), row -> !topic.isDeleted(table, row))
                            : raw(topic, table, manifests);
                }),
                Feed.Coverage.CHANGES);
    }

    public static Manifest retained(Event publication) {
        requireRetained(publication);
        return publication.manifest(Manifest.class);
    }

    public static void requireRetained(Event event) {
        if (event.isPurged()) {
            throw Refusal.conflict("The data of event " + event.id() + " is past its retention, and was purged");
        }
    }

    private Iterable<Row> raw(Topic topic, Table table, List<Manifest> manifests) {
        List<Part> parts = manifests.stream()
                .flatMap(manifest -> manifest.parts().stream())
                .toList();
        return chunks.read(new Manifest(parts), topic.schema()).rows(table);
    }

    /** A change that has every field and comes once is the merged record already. */
    private boolean needsNoMerge(Manifest manifest, Table table) {
        KeySet seen = new KeySet(0);
        return manifest.isWhole(table)
                && (manifest.hasDistinctKeys(table)
                        || Iterables.all(chunks.keys(manifest, table), row -> seen.add(table.keyOf(row))));
    }

    /** The keys of {@code top} that the rows of these tables have or descend from, each once. */
    private Iterable<List<String>> keys(List<Manifest> manifests, Table top, List<Table> tables) {
        Iterable<List<String>> all = Iterables.concat(Iterables.transform(
                manifests,
                manifest -> Iterables.concat(Iterables.transform(
                        tables,
                        table ->
                                Iterables.transform(chunks.keys(manifest, table), new Lineage(table, top)::rootKey)))));
        return () -> Iterables.filter(all, new KeySet(0)::add).iterator();
    }
}
