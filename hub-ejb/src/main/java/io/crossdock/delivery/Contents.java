package io.crossdock.delivery;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.platform.Json;
import io.crossdock.publishing.state.TopicData;
import io.crossdock.records.DataSet;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Works out which records a delivery carries. The answer depends only on the events, so every attempt gets the same. */
@ApplicationScoped
public class Contents {
    /** @param data by topic id; a topic that sent only signals has no entry */
    record Content(Map<Long, DataSet> data, ObjectNode attributes) {}

    @Inject
    Events events;

    @Inject
    TopicData topics;

    /** What the subscriber gets of one topic with this event, which includes the rest of its batch. Empty for a signal. */
    public Optional<DataSet> of(Catalog catalog, Event delivery, Topic topic) {
        Long batchId = delivery.batchId();
        List<Event> members =
                batchId == null ? List.of(delivery) : events.where("batch_id = ? order by position, id", batchId);
        boolean merges = catalog.find(SubscriptionSpec.class, delivery.definitionId())
                .filter(found -> merges(found.spec()))
                .isPresent();
        return data(catalog, topic, members, sources(members), merges);
    }

    Content of(Catalog catalog, SubscriptionSpec spec, Batch batch) {
        Map<Long, Event> sources = sources(batch.members());
        Map<Long, DataSet> data = new LinkedHashMap<>();
        for (String name : spec.topicNames()) {
            Topic topic = catalog.topic(name);
            data(catalog, topic, batch.members(), sources, merges(spec))
                    .ifPresent(records -> data.put(topic.id(), records));
        }
        return new Content(data, attributes(sources));
    }

    ObjectNode attributes(Batch batch) {
        return attributes(sources(batch.members()));
    }

    private Optional<DataSet> data(
            Catalog catalog, Topic topic, List<Event> batch, Map<Long, Event> sources, boolean merges) {
        List<Event> members =
                batch.stream().filter(member -> member.topicId() == topic.id()).toList();
        long position = members.stream().mapToLong(Event::position).max().orElse(0);
        if (members.stream().anyMatch(member -> member.sourceId() == null)) {
            return Optional.of(topics.state(catalog, topic, Math.max(position, topics.horizon(topic))));
        }
        List<Event> publications = members.stream()
                .map(member -> requireNonNull(sources.get(member.sourceId())))
                .filter(Event::hasData)
                .distinct()
                .toList();
        if (publications.isEmpty()) {
            return Optional.empty();
        }
        boolean asPublished =
                !merges && publications.size() == 1 && publications.get(0).position() == position;
        return Optional.of(
                asPublished
                        ? topics.released(catalog, topic, publications.get(0))
                        : topics.changes(catalog, topic, publications, position));
    }

    private Map<Long, Event> sources(List<Event> members) {
        return events.byIds(
                members.stream().map(Event::sourceId).filter(Objects::nonNull).toList());
    }

    private static boolean merges(SubscriptionSpec spec) {
        return spec.scope() == SubscriptionSpec.Scope.AGGREGATED;
    }

    /** Where publications disagree, the later one wins. */
    private static ObjectNode attributes(Map<Long, Event> sources) {
        ObjectNode attributes = Json.MAPPER.createObjectNode();
        sources.values().stream().sorted(Queues.ORDER).forEach(source -> attributes.setAll(source.attributes()));
        return attributes;
    }
}
