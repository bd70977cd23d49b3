package io.crossdock.delivery;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Purpose;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads and moves the deliveries of one subscription. */
@ApplicationScoped
class Queues {
    static final Comparator<Event> ORDER =
            Comparator.comparingLong(Event::position).thenComparingLong(Event::id);

    /**
     * A topic that has pending events.
     *
     * @param urgent an operator asked for one of them
     */
    record Arrival(long topicId, Instant since, boolean urgent) {}

    @Inject
    EntityManager entities;

    @Inject
    Events events;

    @Inject
    Sql sql;

    @Inject
    Leases leases;

    Optional<Subscriber> lock(long subscriptionId) {
        return Optional.ofNullable(entities.find(Subscriber.class, subscriptionId, LockModeType.PESSIMISTIC_WRITE));
    }

    /** The next ones in order. Fan-out gives ids in position order, but a reprocessed event may belong further ahead. */
    List<Event> pending(long subscriptionId, int limit) {
        return events.where("""
                id = any(array(
                    (select id from event where definition_id = ? and status = 'PENDING' order by id limit ?)
                    union all (select id from event where definition_id = ? and status = 'PENDING' and repeated order by position, id limit ?)))
                order by position, id limit ? for no key update""", subscriptionId, limit, subscriptionId, limit, limit);
    }

    /** The next one of each topic but these. */
    List<Event> firstOfOtherTopics(long subscriptionId, Collection<Long> topicIds) {
        return events.where("""
                id = any(array(
                    select distinct on (topic_id) id from event where definition_id = ? and status = 'PENDING' and topic_id <> all(?)
                    order by topic_id, position, id))
                for no key update""", subscriptionId, Sql.array(topicIds));
    }

    /** Sums up what is pending without loading it, since a compound subscription looks again and again while it waits. */
    List<Arrival> arrivals(long subscriptionId) {
        return sql.list(
                """
                select topic_id, min(created_at) as since, bool_or(repeated or approved or purpose is not distinct from 'RESEND') as urgent
                from event where definition_id = ? and status = 'PENDING' and (purpose is distinct from 'REFRESH' or repeated or approved)
                group by topic_id order by since""",
                row -> new Arrival(row.getLong("topic_id"), Sql.instant(row, "since"), row.getBoolean("urgent")),
                subscriptionId);
    }

    List<Event> lockAll(long subscriptionId, Status status) {
        return events.where(
                "definition_id = ? and status = ? and type = 'SUBSCRIPTION' order by position, id for no key update",
                subscriptionId,
                status);
    }

    /** The batch that has been started, and that everything else waits behind. */
    Optional<Batch> started(long subscriptionId) {
        return Optional.of(lockAll(subscriptionId, Status.PROCESSING))
                .filter(members -> !members.isEmpty())
                .map(Batch::of);
    }

    /** The event and those that went with it and still have its status. */
    Batch batchOf(Event event) {
        Long batchId = event.batchId();
        return Batch.of(
                batchId == null
                        ? List.of(event)
                        : events.where(
                                "batch_id = ? and status = ? order by position, id for no key update",
                                batchId,
                                event.status()));
    }

    /** A failed or held delta blocks what follows, since later changes would build on one that the subscriber lacks. */
    Optional<Long> blocker(Catalog catalog, Defined<SubscriptionSpec> subscription) {
        long[] deltaTopics = subscription.spec().topicNames().stream()
                .map(catalog::topic)
                .filter(topic -> !topic.isFull())
                .mapToLong(Topic::id)
                .toArray();
        if (deltaTopics.length == 0) {
            return Optional.empty();
        }
        return sql.first(
                "select id from event where definition_id = ? and status in ('ERROR', 'HELD') and topic_id = any(?) and type = 'SUBSCRIPTION' and "
                        + Purpose.BUILT_UPON + " order by status, id limit 1",
                row -> row.getLong(1),
                subscription.id(),
                deltaTopics);
    }

    /** The highest position of a topic that the subscriber may have been given. */
    long startedThrough(long subscriptionId, long topicId) {
        return sql
                .numbers(
                        "select started_through from subscriber_topic where subscriber_id = ? and topic_id = ?",
                        subscriptionId,
                        topicId)
                .stream()
                .findFirst()
                .orElse(0L);
    }

    /** An attempt that is under way could still write after whatever the caller is about to do. */
    void requireNoAttempt(long subscriptionId) {
        leases.voidExpired(subscriptionId);
        if (leases.isHeld(subscriptionId)) {
            throw Refusal.conflict(
                    "A delivery is under way; pause the subscription, and try again when its attempt has ended");
        }
    }

    Batch start(Subscriber subscriber, Batch batch, String by) {
        subscriber.recipe = null;
        // Later events may have gone by while it was held, and it must not write older versions over theirs.
        batch.members().stream()
                .filter(Event::isApproved)
                .forEach(member ->
                        member.placeAt(Math.max(member.position(), startedThrough(subscriber.id, member.topicId()))));
        subscriber.forgetFailures();
        subscriber.waitReported = false;
        boolean several = batch.members().size() > 1;
        batch.members()
                .forEach(member -> member.joinBatch(several ? batch.lead().id() : null));
        move(
                batch,
                Step.by(
                        by,
                        Status.PROCESSING,
                        several
                                ? "One of " + batch.members().size() + " in the batch of event "
                                        + batch.lead().id()
                                : null));
        batch.members().stream()
                .collect(Collectors.toMap(Event::topicId, Event::position, Math::max))
                .forEach((topicId, position) -> sql.update(
                        "update subscriber_topic set started_through = ? where subscriber_id = ? and topic_id = ? and started_through < ?",
                        position,
                        subscriber.id,
                        topicId,
                        position));
        return batch;
    }

    void move(Batch batch, Step step) {
        batch.members().forEach(member -> events.move(member, step));
    }
}
