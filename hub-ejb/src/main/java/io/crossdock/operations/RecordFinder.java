package io.crossdock.operations;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Topic;
import io.crossdock.catalog.TopicSpec;
import io.crossdock.delivery.traces.Keys;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for a key in every table that it could be a key of. */
@ApplicationScoped
public class RecordFinder {
    private static final int MOST_TABLES = 30;
    private static final Paging SIGHTINGS = new Paging(20, null);

    public record Found(String topic, RecordStory story) {}

    private record Candidate(String topic, String table, List<String> key) {}

    @Inject
    Catalogs catalogs;

    @Inject
    RecordTracer tracer;

    /**
     * Gives only the tables that know the key.
     *
     * @param typed the key's parts; one text also stands for the parts that commas divide it into
     */
    public List<Found> find(Caller caller, @Nullable String topicName, List<String> typed) {
        caller.require(Permission.INSPECT);
        Catalog catalog = catalogs.of(caller);
        Stream<Topic> topics = topicName == null
                ? catalog.all(TopicSpec.class).stream().map(topic -> catalog.topic(topic.id()))
                : Stream.of(catalog.topic(topicName));
        List<Candidate> candidates = topics.flatMap(topic -> topic.schema().tables().stream()
                        .flatMap(table -> Keys.find(table, parts(typed, table)).stream()
                                .map(key -> new Candidate(topic.name(), table.name(), key))))
                .toList();
        if (topicName == null && candidates.size() > MOST_TABLES) {
            throw Refusal.invalid("More than " + MOST_TABLES + " tables could have this key; choose a topic");
        }
        return candidates.stream()
                .map(each -> new Found(
                        each.topic(), tracer.ofKey(caller, each.topic(), each.table(), each.key(), SIGHTINGS)))
                .filter(found -> found.story().read()
                        || !found.story().items().isEmpty()
                        || found.story().subscriptions().stream()
                                .anyMatch(standing -> Objects.equals(standing.inTarget(), true)))
                .toList();
    }

    private static List<String> parts(List<String> typed, Table table) {
        return typed.size() == 1 && table.key().size() > 1
                ? Stream.of(typed.get(0).split(",", table.key().size()))
                        .map(String::strip)
                        .toList()
                : typed;
    }
}
