package io.crossdock.operations;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Topic;
import io.crossdock.catalog.TopicVersions;
import io.crossdock.delivery.Shares;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.state.TopicData;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.InvalidRows;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.Parts;
import io.crossdock.records.DataSet;
import io.crossdock.records.Output;
import io.crossdock.records.Table;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes stored records out. A file is finished before it is sent, so a failure never looks like a shorter list. */
@ApplicationScoped
public class Downloads {
    private static final int MAX_RANGE = 50_000;

    /** @param accepted media types in order of preference, with wildcards */
    public record Wish(@Nullable String table, List<String> accepted, Output.Audience audience) {}

    public enum Version {
        CURRENT,
        PUBLISHED
    }

    @Inject
    EventSearch search;

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Parts parts;

    @Inject
    Chunks chunks;

    @Inject
    TopicData topics;

    @Inject
    TopicVersions versions;

    @Inject
    Shares shares;

    @Inject
    Formats formats;

    /** {@code topicName} chooses among the topics of a compound delivery. */
    public Download ofEvent(Caller caller, String id, @Nullable String topicName, Version version, Wish wish) {
        return write(dataOf(caller, id, topicName, version), "event-" + id, wish);
    }

    DataSet dataOf(Caller caller, String id, @Nullable String topicName, Version version) {
        Event event = search.one(caller, id);
        if (!event.hasDefinition()) {
            throw Refusal.conflict("Event " + id + " carries no data of a topic");
        }
        Catalog catalog = catalogs.of(caller);
        Topic topic = topicName == null ? catalog.topic(event.topicId()) : catalog.topic(topicName);
        Optional<DataSet> data = switch (event.type()) {
            case PUBLICATION -> topic.id() == event.topicId() ? published(event, topic, version) : Optional.empty();
            case SUBSCRIPTION -> shares.of(catalog, event, topic);
            case POST_PROCESS, WAIT_TIMEOUT, COLLECTION, EXECUTION -> Optional.empty();
        };
        // An empty list would read as an empty snapshot.
        return data.orElseThrow(() -> Refusal.conflict("Event " + id + " carries no data of '" + topic.name() + "'"));
    }

    public Download invalidRows(Caller caller, String id, Wish wish) {
        return write(invalidRowsOf(caller, id), "invalid-rows-" + id, wish);
    }

    DataSet invalidRowsOf(Caller caller, String id) {
        Event event = search.one(caller, id);
        TopicData.requireRetained(event);
        return chunks.read(parts.attached(event.id()), InvalidRows.SCHEMA);
    }

    /** The current state or, given either end, what the publications of a range of positions add up to. */
    public Download ofTopic(Caller caller, String name, @Nullable Long from, @Nullable Long to, Wish wish) {
        caller.require(Permission.INSPECT);
        long last = topics.position(catalogs.of(caller).topic(name));
        Catalog catalog = catalogs.of(caller);
        Topic topic = catalog.topic(name);
        if (from == null && to == null) {
            Table table = topic.schema().table(wish.table());
            if (!topic.keepsStateOf(table)) {
                throw Refusal.conflict("The table '" + table.name()
                        + "' has no key, so its changes add up to no state; read a range of positions");
            }
            return write(topics.state(catalog, topic, last).joined(topic.schema()), name, wish);
        }
        long first = requireNonNullElse(from, 1L);
        long through = Math.min(last, requireNonNullElse(to, last));
        if (first < 1 || first > through || through - first >= MAX_RANGE) {
            throw Refusal.invalid(
                    "A range has from 1 to " + MAX_RANGE + " positions, and this topic has reached position " + last);
        }
        List<Event> range = events.where(
                "type = 'PUBLICATION' and topic_id = ? and position between ? and ? order by position",
                topic.id(),
                first,
                through);
        if (range.size() <= through - first) {
            throw Refusal.conflict("Part of this range is past its retention");
        }
        return write(
                topics.changes(
                                catalog,
                                topic,
                                range.stream().filter(Event::hasData).toList(),
                                through)
                        .joined(topic.schema()),
                name,
                wish);
    }

    private Optional<DataSet> published(Event event, Topic topic, Version version) {
        if (!event.status().isOpen() && !event.status().isSuccess()) {
            throw Refusal.conflict("Event " + event.id() + " is " + event.status() + ", so nothing was published");
        }
        Manifest manifest = event.hasData() ? TopicData.retained(event).withoutCarried() : parts.attached(event.id());
        return manifest.parts().stream()
                .map(Part::schemaVersion)
                .max(Comparator.naturalOrder())
                .map(own -> chunks.read(
                        manifest, version == Version.PUBLISHED ? versions.get(topic, own) : topic.schema()));
    }

    public Download write(DataSet data, String name, Wish wish) {
        String mediaType = choose(wish.accepted());
        Output output = new Output(data, data.schema().table(wish.table()), mediaType, wish.audience());
        return Download.of(mediaType, name + "." + formats.extensionOf(mediaType), out -> formats.write(output, out));
    }

    private String choose(List<String> accepted) {
        return accepted.stream()
                .map(type -> type.equals("*/*") || type.equals("application/*")
                        ? "application/json"
                        : type.equals("text/*") ? "text/csv" : type)
                .filter(formats.mediaTypes()::contains)
                .findFirst()
                .orElseThrow(
                        () -> Refusal.invalid("Accept must name one of " + String.join(", ", formats.mediaTypes())));
    }
}
