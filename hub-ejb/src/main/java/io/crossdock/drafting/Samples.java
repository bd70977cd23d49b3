package io.crossdock.drafting;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Topic;
import io.crossdock.connectors.Shape;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.plans.RecordTree;
import io.crossdock.publishing.state.Feed;
import io.crossdock.publishing.state.TopicData;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The first records of a topic: of its state or, for a table that has none, of its latest publication. */
@ApplicationScoped
public class Samples {
    private static final int SHOWN = 8;

    /** A sample's children are looked for among this many, so that its cost does not grow with the topic. */
    private static final int CHILDREN_SEARCHED = 20_000;

    public record Sample(Table table, boolean ofState, List<Row> rows) {}

    @Inject
    Catalogs catalogs;

    @Inject
    TopicData topics;

    @Inject
    Events events;

    /** One for each table. */
    public List<Sample> of(Caller caller, String name) {
        caller.require(Permission.INSPECT);
        Catalog catalog = catalogs.of(caller);
        Topic topic = catalog.topic(name);
        return topic.schema().tables().stream()
                .map(table -> new Sample(table, topic.keepsStateOf(table), rows(catalog, topic, table, SHOWN)))
                .toList();
    }

    /** With the children that the shape nests. */
    List<RecordTree> trees(Catalog catalog, Topic topic, Shape shape, int limit) {
        Table table = shape.source();
        Map<String, Map<List<String>, List<RecordTree>>> nested = new HashMap<>();
        for (Shape child : shape.children()) {
            List<Integer> link = requireNonNull(child.source().parent()).link();
            nested.put(
                    child.source().name(),
                    trees(catalog, topic, child, CHILDREN_SEARCHED).stream()
                            .collect(
                                    Collectors.groupingBy(tree -> child.source().identity(tree.row(), link))));
        }
        return rows(catalog, topic, table, limit).stream()
                .map(row -> new RecordTree(
                        row,
                        nested.entrySet().stream()
                                .collect(Collectors.toMap(
                                        Map.Entry::getKey,
                                        byParent -> byParent.getValue().getOrDefault(table.keyOf(row), List.of())))))
                .toList();
    }

    private List<Row> rows(Catalog catalog, Topic topic, Table table, int limit) {
        long position = topics.position(topic);
        Feed feed = topic.keepsStateOf(table)
                ? topics.state(catalog, topic, position)
                : topics.asPublished(topic, publicationAt(topic, position));
        return Lists.newArrayList(Iterables.limit(feed.joined(topic.schema()).rows(table), limit));
    }

    private List<Event> publicationAt(Topic topic, long position) {
        return events.where("type = 'PUBLICATION' and topic_id = ? and position = ?", topic.id(), position).stream()
                .filter(event -> event.hasData() && !event.isPurged())
                .toList();
    }
}
