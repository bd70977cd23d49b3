package io.crossdock.operations;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Topic;
import io.crossdock.delivery.traces.Keys;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.delivery.traces.Trace;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.operations.RecordStory.Sighting;
import io.crossdock.operations.RecordStory.Standing;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.state.MergedRecords;
import io.crossdock.publishing.state.Snapshots;
import io.crossdock.publishing.state.TopicData;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.KeyIndex;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers "where did this record go, and why?". */
@ApplicationScoped
public class RecordTracer {
    /** So many index hits are weighed at least, however short the page. */
    private static final int WINDOW = 200;

    private static final String PURGED = "It was read in a publication that is past its retention.";
    private static final String NEVER_READ =
            "This key was never read: no retained publication has it. A row that a record set's filter leaves out is not read.";

    @Inject
    MergedRecords merged;

    @Inject
    EventSearch search;

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    KeyIndex index;

    @Inject
    Chunks chunks;

    @Inject
    Traces traces;

    @Inject
    Snapshots snapshots;

    @Inject
    Standings standings;

    public Page<Trace> ofEvent(Caller caller, String id, Traces.Filter filter, Paging paging) {
        Event event = search.one(caller, id);
        if (event.type() != EventType.SUBSCRIPTION) {
            throw Refusal.conflict("Event " + id + " is of type " + event.type() + "; only a delivery has traces");
        }
        Event lead = Optional.ofNullable(event.batchId()).flatMap(events::find).orElse(event);
        TopicData.requireRetained(lead);
        // The keys of skipped records are not part of a subscriber's share.
        return traces.of(
                catalogs.of(caller),
                lead,
                caller.may(Permission.INSPECT) ? filter : filter.without(RecordOutcome.SKIPPED),
                paging);
    }

    public RecordStory ofKey(
            Caller caller, String topicName, @Nullable String tableName, List<String> typedKey, Paging paging) {
        caller.require(Permission.INSPECT);
        Catalog catalog = catalogs.of(caller);
        Topic topic = catalog.topic(topicName);
        Table table = topic.schema().table(tableName);
        Inquiry inquiry = new Inquiry(
                new Inquiry.Stores(events, index, chunks, traces, snapshots),
                catalog,
                topic,
                table,
                Keys.of(table, typedKey));
        int window = WINDOW + 2 * catalog.subscriptionsOf(topic).size();
        List<KeyIndex.Hit> newest = inquiry.hits(Long.MAX_VALUE, Math.max(window, paging.fetchSize()));
        Page<KeyIndex.Hit> page = paging.page(
                paging.cursor() == null ? newest : inquiry.hits(paging.before(), paging.fetchSize()),
                hit -> hit.part().id());
        Optional<Sighting> published = inquiry.first(newest, event -> event.type() == EventType.PUBLICATION);
        List<Standing> subscribers = catalog.subscriptionsOf(topic).stream()
                .flatMap(subscription -> standings.of(inquiry, subscription, newest, published))
                .toList();
        boolean read = published.isPresent()
                || merged.withKeys(topic, table, List.of(inquiry.key), Long.MAX_VALUE)
                        .iterator()
                        .hasNext();
        return new RecordStory(
                inquiry.key,
                table.name(),
                read,
                published.map(inquiry::summary).orElse(read ? PURGED : NEVER_READ),
                subscribers,
                page.items().stream()
                        .flatMap(hit -> inquiry.sightings(hit).stream())
                        .toList(),
                page.next());
    }
}
