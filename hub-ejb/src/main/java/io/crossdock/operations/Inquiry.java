package io.crossdock.operations;

import static java.util.Objects.requireNonNull;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Topic;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.operations.RecordStory.Sighting;
import io.crossdock.publishing.state.Snapshots;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.InvalidRows;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.publishing.store.KeyIndex;
import io.crossdock.publishing.store.Part;
import io.crossdock.records.Table;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where one key was seen, in publications and in deliveries, and reads each chunk once. */
final class Inquiry {
    record Stores(Events events, KeyIndex index, Chunks chunks, Traces traces, Snapshots snapshots) {}

    private final Stores stores;
    final Catalog catalog;
    final Topic topic;
    final Table table;
    final List<String> key;
    final KeyHash hash;
    private final Map<Long, Event> known = new HashMap<>();

    private final Map<KeyIndex.Hit, List<Sighting>> read = new HashMap<>();

    Inquiry(Stores stores, Catalog catalog, Topic topic, Table table, List<String> key) {
        this.stores = stores;
        this.catalog = catalog;
        this.topic = topic;
        this.table = table;
        this.key = key;
        this.hash = KeyHash.of(key);
    }

    List<KeyIndex.Hit> hits(long beforePart, int limit) {
        List<KeyIndex.Hit> invalid = stores.index().find(topic.id(), InvalidRows.TABLE.name(), hash, beforePart, limit);

        List<KeyIndex.Hit> hits = Stream.concat(
                        invalid.stream(),
                        stores.index().find(topic.id(), table.name(), hash, beforePart, limit).stream())
                .filter(hit -> !hit.chunks().isEmpty() && hit.part().number() != Part.CARRIED)
                .sorted(Comparator.comparingLong(hit -> -hit.part().id()))
                .limit(limit)
                .toList();
        known.putAll(
                stores.events().byIds(hits.stream().map(KeyIndex.Hit::eventId).toList()));
        return hits.stream().filter(hit -> known.containsKey(hit.eventId())).toList();
    }

    Optional<Sighting> first(List<KeyIndex.Hit> hits, Predicate<Event> wanted) {
        return all(hits, wanted).findFirst();
    }

    List<Sighting> sightings(KeyIndex.Hit hit) {
        return read.computeIfAbsent(hit, this::read);
    }

    String summary(Sighting last) {
        Event event = event(last);
        String where = "line " + last.line() + " of event " + last.eventId() + " (" + last.publication() + ")";
        if (last.reason() != null) {
            return "It was last seen on " + where + ", and was invalid: " + last.reason();
        }
        if (!event.hasPosition()) {
            return "It was last read on " + where + ", which is " + event.status()
                    + " and was not released to subscribers.";
        }
        return stores.snapshots()
                .latest(event.definitionId())
                .filter(slice -> slice.eventId() > event.id())
                .map(slice -> "It was last read on " + where + ", and is missing from the latest snapshot, event "
                        + slice.eventId() + ".")
                .orElse("It was last read on " + where + ".");
    }

    Stream<Sighting> all(List<KeyIndex.Hit> hits, Predicate<Event> wanted) {
        return hits.stream()
                .filter(hit -> wanted.test(requireNonNull(known.get(hit.eventId()))))
                .flatMap(hit -> sightings(hit).stream());
    }

    Event event(Sighting sighting) {
        return requireNonNull(known.get(Long.valueOf(sighting.eventId())));
    }

    private List<Sighting> read(KeyIndex.Hit hit) {
        Event event = requireNonNull(known.get(hit.eventId()));
        if (event.type() != EventType.PUBLICATION) {
            return stores.traces().at(hit, table, key).stream()
                    .map(trace -> sighting(
                            event,
                            trace.plan(),
                            trace.line(),
                            trace.outcome().name(),
                            trace.reason(),
                            trace.counterpart()))
                    .toList();
        }
        Stream<Sighting> found = hit.table().equals(InvalidRows.TABLE.name())
                ? stores.chunks().find(hit, InvalidRows.TABLE, key).stream()
                        .filter(row -> InvalidRows.tableOf(row).equals(table.name()))
                        .map(row -> sighting(event, null, row.line(), "INVALID", InvalidRows.reasonOf(row), null))
                : stores.chunks().find(hit, keyColumns(), key).stream()
                        .map(row -> sighting(event, null, row.line(), "STORED", null, null));
        return found.toList();
    }

    private Table keyColumns() {
        return new Table(
                table.name(),
                table.key().stream().map(table.fields()::get).toList(),
                IntStream.range(0, key.size()).boxed().toList(),
                null);
    }

    private Sighting sighting(
            Event event,
            @Nullable String plan,
            long line,
            String outcome,
            @Nullable String reason,
            @Nullable String counterpart) {
        String owner = catalog.nameOf(event.definitionId());
        return new Sighting(
                Long.toString(event.id()),
                event.type(),
                event.status(),
                event.updatedAt(),
                plan == null ? owner : null,
                plan == null ? null : owner,
                plan,
                line,
                outcome,
                reason,
                counterpart);
    }
}
