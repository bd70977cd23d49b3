package io.crossdock.delivery;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.CatalogChanged;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.catalog.Transfers;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Purpose;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.ScheduledJob;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Creates the deliveries that no publication causes: backfills, refreshes, resends and retries of owed records. */
@ApplicationScoped
class ExtraDeliveries implements ScheduledJob {
    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Sql sql;

    @Inject
    Queues queues;

    @Inject
    WakeUps wakeUps;

    /** Queues the state of a topic that holds anything, unless the same is queued already. */
    Optional<Event> state(Subscriber subscriber, Topic topic, Purpose purpose, Step first) {
        // The lock orders this event's id with those of the fan-out.
        long position = sql.number("select position from topic where id = ? for share", topic.id());
        if (position == 0 || !topic.schema().tables().stream().anyMatch(topic::keepsStateOf)) {
            return Optional.empty();
        }
        wakeUps.send(Worker.Kind.DELIVERY, subscriber.accountId, List.of(subscriber.id));
        return events
                .where(
                        "definition_id = ? and status = 'PENDING' and topic_id = ? and purpose = ?",
                        subscriber.id,
                        topic.id(),
                        purpose)
                .stream()
                .findFirst()
                .or(() -> Optional.of(create(subscriber, topic, position, purpose, first)));
    }

    /** Sends everything again, now. */
    List<Event> resend(Catalog catalog, Defined<SubscriptionSpec> subscription, Subscriber subscriber, Step first) {
        List<Event> queued = subscription.spec().topicNames().stream()
                .flatMap(name -> state(subscriber, catalog.topic(name), Purpose.RESEND, first).stream())
                .toList();
        queued.forEach(event -> subscriber.extendRunTo(event.id()));
        return queued;
    }

    /** A batch of only the owed records, unless a failed delta blocks the subscription. */
    Optional<Batch> owed(Catalog catalog, Defined<SubscriptionSpec> subscription, Subscriber subscriber) {
        if (queues.blocker(catalog, subscription).isPresent()) {
            return Optional.empty();
        }
        subscriber.owedAt = null;
        Topic topic = catalog.topic(subscription.spec().topicNames().get(0));
        Step first = Step.byHub(Status.PENDING, "The records that are still owed");
        return Optional.of(Batch.of(List.of(
                create(subscriber, topic, queues.startedThrough(subscriber.id, topic.id()), Purpose.OWED, first))));
    }

    /** Sends what a change of plans, look-up tables, delete marks or the target's address affects. */
    void follow(@Observes CatalogChanged change) {
        for (Defined<SubscriptionSpec> subscription : change.after().all(SubscriptionSpec.class)) {
            boolean edited = subscription.spec().connection() != null
                    && change.before()
                            .find(SubscriptionSpec.class, subscription.id())
                            .filter(old -> !Transfers.recipeOf(change.before(), old.spec())
                                    .equals(Transfers.recipeOf(change.after(), subscription.spec())))
                            .isPresent();
            if (edited) {
                Subscriber subscriber = queues.lock(subscription.id()).orElseThrow();
                subscriber.retryAt = null;
                subscription.spec().topicNames().stream()
                        .map(change.after()::topic)
                        .filter(topic -> queues.startedThrough(subscriber.id, topic.id()) > 0)
                        .forEach(topic -> state(
                                subscriber,
                                topic,
                                Purpose.REFRESH,
                                Step.by(change.caller().name(), Status.PENDING, "The definitions have changed")));
            }
        }
    }

    @Override
    public String jobName() {
        return "resend";
    }

    @Override
    public void due(long accountId, long subscriptionId) {
        Catalog catalog = catalogs.of(accountId);
        queues.lock(subscriptionId)
                .filter(subscriber -> subscriber.state != SubscriptionState.DISABLED)
                .ifPresent(subscriber -> resend(
                        catalog,
                        catalog.find(SubscriptionSpec.class, subscriptionId).orElseThrow(),
                        subscriber,
                        Step.byHub(Status.PENDING, "Scheduled resend")));
    }

    private Event create(Subscriber subscriber, Topic topic, long position, Purpose purpose, Step first) {
        Event event = events.create(
                events.nextId(),
                EventType.SUBSCRIPTION,
                new Event.Owner(subscriber.accountId, subscriber.id, topic.id()),
                first);
        event.placeAt(position);
        event.serve(purpose);
        return event;
    }
}
