package io.crossdock.delivery;

import com.google.common.collect.Lists;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.SubscriptionSpec.Need;
import io.crossdock.catalog.SubscriptionSpec.Scope;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Purpose;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.platform.Durations;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses what a locked subscription consumes next, by its timing, its scope and, if it is compound, its topics. */
@ApplicationScoped
class Batches {
    private static final int MAX_BATCH = 50_000;

    @Inject
    Queues queues;

    @Inject
    Events events;

    @Inject
    Clock clock;

    Optional<Batch> next(Catalog catalog, Defined<SubscriptionSpec> subscription, Subscriber subscriber) {
        SubscriptionSpec spec = subscription.spec();
        if (queues.blocker(catalog, subscription).isPresent()
                || (spec.isCompound() && takesAll(spec, subscriber) && isWaiting(catalog, spec, subscriber))) {
            return Optional.empty();
        }
        List<Event> due =
                due(spec, subscriber, queues.pending(subscriber.id, spec.scope() == Scope.ALL ? 1 : MAX_BATCH));
        if (due.isEmpty()) {
            subscriber.closeRun();
            return Optional.empty();
        }
        if (spec.isCompound()) {
            subscriber.closeRun();
        }
        if (spec.isCompound() && due.size() == MAX_BATCH) {
            // One topic's backlog must not crowd the others out of the run.
            Set<Long> topicIds = due.stream().map(Event::topicId).collect(Collectors.toSet());
            due = Stream.concat(due.stream(), queues.firstOfOtherTopics(subscriber.id, topicIds).stream())
                    .sorted(Queues.ORDER)
                    .toList();
        }
        List<Event> wanted = spec.scope() == Scope.LATEST ? discardSuperseded(due) : due;
        if (wanted.get(0).isApproved()) {
            // An approval covers what was held, and nothing that came since.
            wanted = wanted.stream().takeWhile(Event::isApproved).toList();
        }
        return Optional.of(
                Batch.of(spec.isCompound() || spec.scope() == Scope.AGGREGATED ? wanted : wanted.subList(0, 1)));
    }

    private static List<Event> due(SubscriptionSpec spec, Subscriber subscriber, List<Event> pending) {
        Long runThrough = subscriber.runThrough;
        if (takesAll(spec, subscriber)) {
            return pending;
        }
        return pending.stream()
                .takeWhile(event -> event.isRepeated() || (runThrough != null && event.id() <= runThrough))
                .toList();
    }

    /** A compound run stays open until its topics are there, so it takes late ones too. */
    private static boolean takesAll(SubscriptionSpec spec, Subscriber subscriber) {
        return subscriber.immediate || spec.isPulled() || (spec.isCompound() && subscriber.runThrough != null);
    }

    /** Past the time limit it raises an error once, and goes on waiting: what has arrived is still owed. */
    private boolean isWaiting(Catalog catalog, SubscriptionSpec spec, Subscriber subscriber) {
        List<Queues.Arrival> arrivals = queues.arrivals(subscriber.id);
        Set<String> arrived = arrivals.stream()
                .map(arrival -> catalog.nameOf(arrival.topicId()))
                .collect(Collectors.toSet());
        List<String> missing = spec.topicNames().stream()
                .filter(topic -> spec.topics().get(topic) == Need.MANDATORY && !arrived.contains(topic))
                .toList();
        if (missing.isEmpty() || subscriber.forced || arrivals.stream().anyMatch(Queues.Arrival::urgent)) {
            return false;
        }
        Optional<Queues.Arrival> overdue = arrivals.stream()
                .filter(arrival -> spec.topics().get(catalog.nameOf(arrival.topicId())) == Need.MANDATORY)
                .findFirst()
                .filter(first -> !first.since().plus(spec.timeLimit()).isAfter(clock.instant()));
        if (overdue.isPresent() && !subscriber.waitReported) {
            events.create(
                    events.nextId(),
                    EventType.WAIT_TIMEOUT,
                    new Event.Owner(
                            subscriber.accountId, subscriber.id, overdue.get().topicId()),
                    Step.byHub(
                            Status.ERROR,
                            "After " + Durations.format(spec.timeLimit()) + ", still waiting for: "
                                    + String.join(", ", missing)));
        }
        subscriber.waitReported = overdue.isPresent();
        if (arrivals.isEmpty()) {
            subscriber.closeRun();
        }
        return true;
    }

    /** Each publication keeps its newest snapshot and its newest signal, since a signal replaces no data. */
    private List<Event> discardSuperseded(List<Event> pending) {
        record Series(long publicationId, boolean hasData) {}
        Map<Long, Event> sources = events.byIds(
                pending.stream().map(Event::sourceId).filter(Objects::nonNull).toList());
        Map<Series, Event> newest = new HashMap<>();
        Deque<Event> kept = new ArrayDeque<>();
        for (Event delivery : Lists.reverse(pending)) {
            Event source = delivery.purpose() != Purpose.PUBLICATION ? null : sources.get(delivery.sourceId());
            Event successor = source == null
                    ? null
                    : newest.putIfAbsent(new Series(source.definitionId(), source.hasData()), delivery);
            if (successor == null) {
                kept.addFirst(delivery);
            } else {
                events.move(delivery, Step.byHub(Status.DISCARDED, "Superseded by event " + successor.id()));
            }
        }
        return List.copyOf(kept);
    }
}
