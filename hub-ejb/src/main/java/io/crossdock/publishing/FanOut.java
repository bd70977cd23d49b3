package io.crossdock.publishing;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.platform.Sql;
import io.crossdock.publishing.state.Snapshots;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gives complete publications their positions and their children, in the transaction that completes them. */
@ApplicationScoped
class FanOut {
    @Inject
    Sql sql;

    @Inject
    Catalogs catalogs;

    @Inject
    Snapshots snapshots;

    @Inject
    Audience audience;

    void release(List<Event> publications) {
        // Topics are locked in one order, and publications that arrive together keep the order of their opening.
        publications.stream()
                .sorted(Comparator.comparingLong(Event::id))
                .collect(Collectors.groupingBy(Event::topicId, TreeMap::new, Collectors.toList()))
                .forEach(this::release);
    }

    private void release(long topicId, List<Event> publications) {
        long position = sql.number(
                        "update topic set position = position + ? where id = ? returning position",
                        publications.size(),
                        topicId)
                - publications.size();
        // Read under the lock, so that it knows every subscription that gets a child.
        Catalog catalog = catalogs.latest(publications.get(0).accountId());
        Topic topic = catalog.topic(topicId);
        for (Event publication : publications) {
            publication.placeAt(++position);
            if (topic.isFull() && publication.hasData()) {
                snapshots.add(publication);
            }
        }
        audience.announce(catalog, topic, publications);
    }
}
