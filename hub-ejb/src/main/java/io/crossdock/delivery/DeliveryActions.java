package io.crossdock.delivery;

import static java.util.Objects.requireNonNull;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Purpose;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.state.TopicData;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an operator can do to a delivery. Each acts on the whole batch that the event went in. */
@ApplicationScoped
public class DeliveryActions {
    private record Locked(Subscriber subscriber, Event event) {}

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Queues queues;

    @Inject
    TopicData topics;

    @Inject
    Leases leases;

    @Inject
    WakeUps wakeUps;

    @Inject
    Clock clock;

    /** Returns the id of the new event. */
    public long reprocess(Event.Owner owner, long eventId, String by, @Nullable String reason) {
        return act(owner, eventId, locked -> {
            if (locked.event().status() == Status.REPROCESSED) {
                throw Refusal.conflict("Event " + eventId + " is already reprocessed; act on its child");
            }
            Batch batch = queues.batchOf(locked.event());
            queues.move(batch, Step.by(by, Status.REPROCESSED, reason));
            Map<Long, Long> repeats = new HashMap<>();
            Map<Long, Long> reached =
                    batch.members().stream().collect(Collectors.toMap(Event::topicId, Event::position, Math::max));
            batch.members()
                    .forEach(member -> repeats.put(
                            member.id(),
                            repeat(
                                    member,
                                    requireNonNull(reached.get(member.topicId())),
                                    Step.by(by, Status.PENDING, reason))));
            return requireNonNull(repeats.get(eventId));
        });
    }

    /** Tries the subscription's owed records, which include those that failed in this event. Returns the new event's id. */
    public long reprocessFailed(Event.Owner owner, long eventId, String by, @Nullable String reason) {
        return act(owner, eventId, locked -> {
            Event original = locked.event();
            if (original.status() != Status.COMPLETE_WITH_ERRORS) {
                throw Refusal.conflict("Event " + eventId + " is " + original.status()
                        + "; only one that completed with errors has failed records");
            }
            queues.move(queues.batchOf(original), Step.by(by, Status.REPROCESSED, reason));
            Step first = Step.by(by, Status.PENDING, reason);
            Event repeat = original.repetition(
                    events.nextId(),
                    queues.startedThrough(owner.definitionId(), owner.topicId()),
                    first,
                    clock.instant());
            repeat.serve(Purpose.OWED);
            return events.add(repeat, first).id();
        });
    }

    public void approve(Event.Owner owner, long eventId, String by, @Nullable String reason) {
        act(owner, eventId, locked -> {
            if (locked.event().status() != Status.HELD) {
                throw Refusal.conflict(
                        "Event " + eventId + " is " + locked.event().status() + "; only a HELD one can be approved");
            }
            Batch batch = queues.batchOf(locked.event());
            batch.members().forEach(Event::approve);
            queues.move(batch, Step.by(by, Status.PENDING, reason == null ? "Approved" : "Approved: " + reason));
            locked.subscriber().extendRunTo(batch.lead().id());
            return eventId;
        });
    }

    /** Ends a delivery by hand, or renames its status. */
    public void setStatus(Event.Owner owner, long eventId, Step step) {
        act(owner, eventId, locked -> {
            locked.event().requireManualStep(step, Set.of(Status.COMPLETE, Status.ERROR, Status.DISCARDED));
            Status from = locked.event().status();
            if (from == Status.PROCESSING && step.status() != from) {
                queues.requireNoAttempt(owner.definitionId());
                locked.subscriber().forgetFailures();
            }
            queues.move(
                    from == Status.PENDING ? Batch.of(List.of(locked.event())) : queues.batchOf(locked.event()), step);
            return eventId;
        });
    }

    void discardUnconsumed(long publicationEventId) {
        List<Event> unconsumed = events.where(
                "id in (" + Events.WITH_TREE
                        + "select id from tree) and type = 'SUBSCRIPTION' and status in ('PENDING', 'PROCESSING', 'HELD', 'ERROR')",
                publicationEventId);
        for (Event delivery : unconsumed) {
            if (!leases.isHeld(delivery.definitionId())) {
                act(delivery.owner(), delivery.id(), locked -> {
                    if (locked.event().status() == delivery.status() && !leases.isHeld(delivery.definitionId())) {
                        setStatus(
                                delivery.owner(),
                                delivery.id(),
                                Step.byHub(Status.DISCARDED, "Its data is past the topic's retention"));
                    }
                    return delivery.id();
                });
            }
        }
    }

    /**
     * If the subscriber has been given nothing later, the repeat takes the original's place in the queue. Otherwise it
     * goes to the back and carries the records as they are now, so that it never writes an older version.
     */
    private long repeat(Event original, long batchPosition, Step first) {
        Catalog catalog = catalogs.of(original.accountId());
        Topic topic = catalog.topic(original.topicId());
        if (!catalog.find(SubscriptionSpec.class, original.definitionId())
                .orElseThrow()
                .spec()
                .topicNames()
                .contains(topic.name())) {
            throw Refusal.conflict("The subscription no longer takes the topic '" + topic.name() + "'");
        }
        Long sourceId = original.sourceId();
        if (sourceId != null && original.purpose() == Purpose.PUBLICATION) {
            TopicData.requireRetained(events.lock(sourceId).orElseThrow());
        }
        boolean overtaken = queues.startedThrough(original.definitionId(), topic.id()) > batchPosition
                || topics.horizon(topic) > batchPosition;
        // The lock orders this event's id with those of the fan-out.
        long position = overtaken
                ? sql.number("select position from topic where id = ? for share", topic.id())
                : original.position();
        return events.add(original.repetition(events.nextId(), position, first, clock.instant()), first)
                .id();
    }

    private long act(Event.Owner owner, long eventId, ToLongFunction<Locked> action) {
        return transactions.call(() -> {
            Subscriber subscriber = queues.lock(owner.definitionId())
                    .orElseThrow(() -> Refusal.conflict("The subscription of event " + eventId + " was removed"));
            Event event = events.lock(eventId).orElseThrow(() -> Refusal.notFound("event", eventId));
            wakeUps.send(Worker.Kind.DELIVERY, owner.accountId(), List.of(subscriber.id));
            return action.applyAsLong(new Locked(subscriber, event));
        });
    }
}
