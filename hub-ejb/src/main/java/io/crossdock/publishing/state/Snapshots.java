package io.crossdock.publishing.state;

import com.google.common.collect.Iterables;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The released snapshots of full topics. Each publication's newest one is its slice of the topic's state. */
@ApplicationScoped
public class Snapshots {
    public record Slice(long publicationId, long eventId, Manifest manifest) {}

    @Inject
    Sql sql;

    @Inject
    Chunks chunks;

    public void add(Event released) {
        sql.update(
                "insert into snapshot values (?, ?, ?, ?)",
                released.definitionId(),
                released.position(),
                released.accountId(),
                released.id());
    }

    public Optional<Slice> at(long publicationId, long position) {
        return sql.first(
                """
                select s.event_id, e.manifest from snapshot s join event e on e.id = s.event_id
                where s.publication_id = ? and s.position <= ? order by s.position desc limit 1""",
                row -> new Slice(publicationId, row.getLong(1), Json.read(row.getString(2), Manifest.class)),
                publicationId,
                position);
    }

    public Optional<Slice> latest(long publicationId) {
        return at(publicationId, Long.MAX_VALUE);
    }

    /** The topic's slices at a position, the one with precedence first. */
    public List<Slice> slices(Catalog catalog, Topic topic, long position) {
        return catalog.all(PublicationSpec.class).stream()
                .filter(publication -> publication.spec().topic().equals(topic.name()))
                .sorted(Comparator.comparingInt(publication -> topic.spec().rankOf(publication.name())))
                .flatMap(publication -> at(publication.id(), position).stream())
                .toList();
    }

    /** The records of some slices, less those that a slice with precedence holds too. */
    List<Feed.Portion> visible(Topic topic, List<Slice> byPrecedence, Predicate<Long> publicationIds) {
        return IntStream.range(0, byPrecedence.size())
                .filter(i -> publicationIds.test(byPrecedence.get(i).publicationId()))
                .mapToObj(i -> new Feed.Portion(
                        Math.toIntExact(byPrecedence.get(i).publicationId()),
                        DataSets.of(
                                topic.schema(),
                                table -> unshadowed(
                                        topic.schema(), table, byPrecedence.get(i), byPrecedence.subList(0, i))),
                        byPrecedence.get(i).manifest().filters()))
                .toList();
    }

    public KeySet keysOf(Table table, List<Manifest> manifests) {
        KeySet keys = new KeySet(manifests.stream()
                .mapToLong(manifest -> manifest.records(table))
                .sum());
        manifests.forEach(manifest -> chunks.keys(manifest, table).forEach(row -> keys.add(table.keyOf(row))));
        return keys;
    }

    private Iterable<Row> unshadowed(Schema schema, Table table, Slice slice, List<Slice> above) {
        Iterable<Row> rows = chunks.read(slice.manifest(), schema).rows(table);
        Lineage lineage = Lineage.of(schema, table);
        if (above.isEmpty() || !lineage.root().hasKey()) {
            return rows;
        }
        return () -> {
            KeySet taken =
                    keysOf(lineage.root(), above.stream().map(Slice::manifest).toList());
            return Iterables.filter(rows, row -> !taken.contains(lineage.rootKey(row)))
                    .iterator();
        };
    }
}
