package io.crossdock.delivery;

import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.CatalogChange;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.catalog.When;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.History;
import io.crossdock.events.Purpose;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Leases;
import io.crossdock.scheduling.Schedules;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows changes to subscriptions, and backfills new ones. */
@ApplicationScoped
class DeliverySetup {
    @Inject
    EntityManager entities;

    @Inject
    Sql sql;

    @Inject
    Events events;

    @Inject
    Queues queues;

    @Inject
    Schedules schedules;

    @Inject
    Subscriptions subscriptions;

    @Inject
    Leases leases;

    @Inject
    ExtraDeliveries extras;

    @Inject
    WakeUps wakeUps;

    @Inject
    Clock clock;

    void follow(@Observes CatalogChange change) {
        if (!change.concerns(SubscriptionSpec.class)) {
            return;
        }
        long accountId = change.after().accountId();
        Optional<SubscriptionSpec> before =
                change.before().find(SubscriptionSpec.class, change.id()).map(Defined::spec);
        Optional<SubscriptionSpec> after =
                change.after().find(SubscriptionSpec.class, change.id()).map(Defined::spec);
        schedules.set(
                accountId,
                change.id(),
                subscriptions,
                after.map(spec -> spec.when().schedule()).orElse(null));
        schedules.set(
                accountId,
                change.id(),
                extras,
                after.map(SubscriptionSpec::resend).orElse(null));
        Subscriber subscriber = queues.lock(change.id()).orElseGet(() -> new Subscriber(change.id(), accountId));
        subscriber.immediate =
                after.filter(spec -> spec.when().mode() == When.Mode.PUBLISHED).isPresent();
        // Whatever was changed may have mended the target.
        subscriber.retryAt = null;
        entities.persist(subscriber);
        entities.flush();
        Set<Long> had = topicIds(change.before(), before);
        Set<Long> has = topicIds(change.after(), after);
        for (long topicId : com.google.common.collect.Sets.symmetricDifference(had, has).stream()
                .sorted()
                .toList()) {
            // With the topic locked, each publication is either before this change or after it.
            sql.number("select position from topic where id = ? for no key update", topicId);
            if (has.contains(topicId)) {
                join(subscriber, after.orElseThrow().startFrom(), change.after().topic(topicId), change.caller());
            } else {
                leave(change, topicId);
            }
        }
        if (after.isEmpty()) {
            entities.remove(subscriber);
        } else if (before.isPresent()
                && before.get().isPulled() != after.get().isPulled()
                && queues.started(subscriber.id).isPresent()) {
            change.problems()
                    .at("when")
                    .add("cannot change to or from pull while an event is being processed; let it end, or discard it");
        }
        wakeUps.send(Worker.Kind.DELIVERY, accountId, subscriber.immediate ? List.of(subscriber.id) : List.of());
    }

    private void join(Subscriber subscriber, SubscriptionSpec.StartFrom start, Topic topic, Caller caller) {
        sql.update(
                "insert into subscriber_topic (topic_id, subscriber_id, account_id, enabled) values (?, ?, ?, ?)",
                topic.id(),
                subscriber.id,
                subscriber.accountId,
                subscriber.state != SubscriptionState.DISABLED);
        Step first = Step.by(caller.name(), Status.PENDING, "Backfill");
        Instant now = clock.instant();
        if (start == SubscriptionSpec.StartFrom.STATE) {
            extras.state(subscriber, topic, Purpose.BACKFILL, first);
        } else if (start == SubscriptionSpec.StartFrom.RETAINED) {
            sql.update(
                    Children.INSERT + """
                    select account_id, ?, topic_id, id, id, position, ?, ?, 'SUBSCRIPTION', 'PENDING', ?
                    from (select * from event where type = 'PUBLICATION' and topic_id = ? and position is not null and not purged
                            and (manifest is not null or created_at > ?)
                          order by position for share) retained
                    on conflict do nothing""",
                    subscriber.id,
                    now,
                    now,
                    History.line(first, now),
                    topic.id(),
                    now.minus(topic.spec().retention().data()));
        }
    }

    /** Removing a subscription gives up what it was owed; changing its topics must not. */
    private void leave(CatalogChange change, long topicId) {
        sql.update("delete from subscriber_topic where subscriber_id = ? and topic_id = ?", change.id(), topicId);
        List<Event> owed = Stream.of(
                        Status.PENDING, Status.PROCESSING, Status.POST_PROCESSING, Status.HELD, Status.ERROR)
                .flatMap(status -> queues.lockAll(change.id(), status).stream())
                .filter(event -> event.topicId() == topicId)
                .toList();
        if (change.after().find(SubscriptionSpec.class, change.id()).isPresent()) {
            if (!owed.isEmpty()) {
                change.problems()
                        .at("topic")
                        .add(owed.size() + " events of '" + change.before().nameOf(topicId)
                                + "' are still owed; deliver or discard them first");
            }
        } else if (leases.isHeld(change.id())) {
            change.problems().add("a delivery is under way; pause the subscription, and try again when it has ended");
        } else {
            owed.forEach(event -> events.move(
                    event,
                    Step.by(
                            change.caller().name(),
                            event.status() == Status.POST_PROCESSING ? Status.COMPLETE : Status.DISCARDED,
                            "The subscription was removed")));
        }
    }

    private static Set<Long> topicIds(Catalog catalog, Optional<SubscriptionSpec> spec) {
        return spec.stream()
                .flatMap(present -> present.topicNames().stream())
                .map(name -> catalog.topic(name).id())
                .collect(Collectors.toSet());
    }
}
