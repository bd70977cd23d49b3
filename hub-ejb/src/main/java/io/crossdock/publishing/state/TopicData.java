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
import io.crossdock.records.DataSet;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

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
    public DataSet state(Catalog catalog, Topic topic, long position) {
        if (topic.isFull()) {
            List<Slice> slices = snapshots.slices(catalog, topic, position);
            return snapshots.visible(
                    topic, slices, slices.stream().map(Slice::publicationId).collect(Collectors.toSet()));
        }
        merged.mergeThrough(topic, position);
        return DataSets.of(topic.schema(), table -> {
            if (!table.hasKey()) {
                throw Refusal.conflict("The table '" + table.name()
                        + "' has no key, so its changes add up to no state; read a range of positions");
            }
            return merged.all(topic, table, position);
        });
    }

    /** One publication as its subscribers get it. */
    public DataSet released(Catalog catalog, Topic topic, Event publication) {
        return topic.isFull() && !topic.spec().precedence().isEmpty()
                ? changes(catalog, topic, List.of(publication), publication.position())
                : chunks.read(retained(publication), topic.schema());
    }

    /**
     * The records that some publications touched, as they are at a position: of a full topic, their slices; of a delta
     * topic, each keyed record merged, and keyless ones one after the other.
     */
    public DataSet changes(Catalog catalog, Topic topic, List<Event> publications, long position) {
        List<Manifest> manifests =
                publications.stream().map(TopicData::retained).toList();
        if (topic.isFull()) {
            Set<Long> touched = publications.stream().map(Event::definitionId).collect(Collectors.toSet());
            List<Slice> slices = snapshots.slices(catalog, topic, position).stream()
                    .filter(slice -> touched.contains(slice.publicationId())
                            || !topic.spec().precedence().isEmpty())
                    .toList();
            return snapshots.visible(topic, slices, touched);
        }
        merged.mergeThrough(topic, position);
        return DataSets.of(
                topic.schema(),
                table -> table.hasKey()
                        ? merged.touchedBy(topic, table, manifests, position)
                        : Iterables.concat(Iterables.transform(
                                manifests,
                                manifest ->
                                        chunks.read(manifest, topic.schema()).rows(table))));
    }

    public static Manifest retained(Event publication) {
        requireRetained(publication);
        return publication.manifest(Manifest.class);
    }

    public static void requireRetained(Event publication) {
        if (publication.isPurged()) {
            throw Refusal.conflict("The data of event " + publication.id() + " is past its retention, and was purged");
        }
    }
}
