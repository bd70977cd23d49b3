package io.crossdock.publishing;

import com.google.common.collect.Lists;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.Topic;
import io.crossdock.catalog.TopicSpec;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.state.MergedRecords;
import io.crossdock.publishing.state.Snapshots;
import io.crossdock.publishing.store.Parts;
import io.crossdock.scheduling.Chore;
import io.crossdock.scheduling.Round;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Purges data and events that are past their topic's retention and that nobody needs any more. */
@ApplicationScoped
class Retention implements Chore {
    private static final Duration ABANDONED_UPLOAD = Duration.ofHours(12);
    private static final int PAGE = 1_000;

    private static final String UNCONSUMED =
            "type = 'SUBSCRIPTION' and status in ('PENDING', 'PROCESSING', 'POST_PROCESSING', 'HELD', 'ERROR')";

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Parts parts;

    @Inject
    Snapshots snapshots;

    @Inject
    MergedRecords merged;

    @Inject
    Audience audience;

    @Inject
    Clock clock;

    @Override
    public Duration period() {
        return Duration.ofMinutes(10);
    }

    @Override
    public void run() {
        Instant now = clock.instant();
        sql.update("delete from part where event_id is null and touched_at < ?", now.minus(ABANDONED_UPLOAD));
        Round.over(catalogs.accountIds(), accountId -> {
            Catalog catalog = catalogs.of(accountId);
            Round.over(catalog.everDefined(TopicSpec.class), defined -> {
                TopicSpec.Retention retention = defined.spec().retention();
                if (catalog.find(TopicSpec.class, defined.id()).isPresent()) {
                    purgeData(catalog, catalog.topic(defined.id()), now.minus(retention.data()));
                }
                purgeEvents(defined.id(), now.minus(retention.events()));
            });
        });
    }

    private void purgeData(Catalog catalog, Topic topic, Instant before) {
        List<Long> old = sql.numbers(
                "select distinct event_id from part where topic_id = ? and touched_at < ? and event_id is not null order by 1",
                topic.id(),
                before);
        if (old.isEmpty()) {
            return;
        }
        if (topic.spec().retention().unconsumed() == TopicSpec.Unconsumed.DISCARD) {
            expiredPublications(old, before).forEach(audience::abandon);
        }
        long horizon = horizon(catalog, topic);
        long purgedThrough = 0;
        for (long id : old) {
            Event event = events.find(id).orElseThrow();
            if (event.status().isOpen() || event.updatedAt().isAfter(before)) {
                continue;
            }
            if (event.type() != EventType.PUBLICATION) {
                purgeTraces(topic, event);
                continue;
            }
            if (event.hasPosition() && !isDispensable(topic, event, horizon)) {
                continue;
            }
            if (event.hasPosition() && !topic.isFull()) {
                merged.mergeThrough(topic, event.position());
            }
            if (transactions.call(() -> purge(topic, event)) && event.hasPosition()) {
                purgedThrough = Math.max(purgedThrough, event.position());
            }
        }
        if (!topic.isFull()) {
            merged.pruneThrough(topic, Math.min(purgedThrough, oldestRetained(topic)));
        }
    }

    /** A delivery's traces last as long as the data that they explain. */
    private void purgeTraces(Topic topic, Event delivery) {
        Long sourceId = delivery.sourceId();
        if (sourceId == null
                || events.find(sourceId)
                        .filter(source -> source.hasData() && !source.isPurged())
                        .isEmpty()) {
            transactions.call(() -> purge(topic, delivery));
        }
    }

    /** Open deliveries read the state as of their own position, so nothing that they could see may go. */
    private long horizon(Catalog catalog, Topic topic) {
        long[] subscriptions =
                catalog.subscriptionsOf(topic).stream().mapToLong(Defined::id).toArray();
        return sql.number("""
                select coalesce(min(position) - 1, ?) from event
                where definition_id = any(?) and topic_id = ? and type = 'SUBSCRIPTION'
                  and (status in ('PENDING', 'PROCESSING', 'POST_PROCESSING', 'HELD') or (status = 'ERROR' and purpose = 'BACKFILL'))""", Long.MAX_VALUE, subscriptions, topic.id());
    }

    private boolean isDispensable(Topic topic, Event released, long horizon) {
        return released.position() <= horizon
                && (!topic.isFull()
                        || snapshots
                                .at(released.definitionId(), horizon)
                                .filter(slice -> slice.eventId() == released.id())
                                .isEmpty());
    }

    /** Those of these events that ended before a time, less each publication's latest snapshot. */
    private List<Long> expiredPublications(List<Long> eventIds, Instant before) {
        return sql.numbers("""
                select id from event e where id = any(?) and type = 'PUBLICATION' and updated_at <= ?
                  and not exists (select from snapshot s where event_id = e.id and not exists (
                      select from snapshot where publication_id = s.publication_id and position > s.position))
                order by id""", Sql.array(eventIds), before);
    }

    private long oldestRetained(Topic topic) {
        return sql.number(
                "select coalesce(min(e.position), ?) from part p join event e on e.id = p.event_id where p.topic_id = ?",
                Long.MAX_VALUE,
                topic.id());
    }

    /** The lock keeps a reprocess or a backfill from starting on data that is about to go. */
    private boolean purge(Topic topic, Event seen) {
        Event event = events.lock(seen.id()).orElseThrow();
        if (!event.updatedAt().equals(seen.updatedAt())
                || sql.exists(Events.WITH_TREE + "select from tree where " + UNCONSUMED, event.id())) {
            return false;
        }
        event.markPurged();
        parts.dropAllOf(event.id());
        // Until its successor came, the topic's state held this snapshot, and so cannot be read any more.
        sql.numbers("""
                delete from snapshot s where event_id = ? returning
                    (select min(position) from snapshot where publication_id = s.publication_id and position > s.position)""", event.id()).forEach(successor -> merged.pruneThrough(topic, successor));
        return true;
    }

    private void purgeEvents(long topicId, Instant before) {
        List<Long> old = sql.numbers("""
                select id from event e where parent_id is null and topic_id = ? and created_at < ?
                  and status not in ('PRE_PROCESSING', 'PROCESSING') and not exists (select from part where event_id = e.id)""", topicId, before);
        for (List<Long> page : Lists.partition(old, PAGE)) {
            transactions.run(() -> page.forEach(root -> {
                sql.numbers("select id from event where id = ? for update", root);
                sql.update(
                        Events.WITH_TREE
                                + ", gone as (delete from event where id in (select id from tree) and not exists (select from tree where "
                                + UNCONSUMED
                                + ") returning id) delete from part where event_id in (select id from gone)",
                        root);
            }));
        }
    }
}
