package io.crossdock.delivery;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Optional;

/** Leases deliveries to consumers that fetch them themselves, one batch at a time so that order holds. */
@ApplicationScoped
public class Pulls {
    @Inject
    Catalogs catalogs;

    @Inject
    Transactions transactions;

    @Inject
    Events events;

    @Inject
    Queues queues;

    @Inject
    Batches batches;

    @Inject
    Claims claims;

    @Inject
    Courier courier;

    @Inject
    Traces traces;

    @Inject
    Leases leases;

    @Inject
    Clock clock;

    /** Returns the leased event's id; empty if nothing is pending, or another lease is still running. */
    public Optional<Long> pull(Caller caller, String name) {
        caller.require(Permission.EXCHANGE);
        while (true) {
            Optional<Claim> claim = transactions.call(() -> claim(caller, name));
            if (claim.isEmpty()) {
                return Optional.empty();
            }
            // Planning traces the records, and holds a snapshot that has lost too many.
            courier.carry(claim.get(), Optional::empty);
            Event lead = events.find(claim.get().batch().lead().id()).orElseThrow();
            if (lead.deadline() != null) {
                return Optional.of(lead.id());
            }
            if (lead.status() == Status.ERROR) {
                throw Refusal.conflict("Event " + lead.id() + " could not be made ready; its history says why");
            }
        }
    }

    void extend(Event lead, SubscriptionSpec spec) {
        lead.expireAt(clock.instant().plus(spec.lease()));
    }

    void offerAgain(Batch batch) {
        traces.forget(batch.lead());
        queues.move(batch, Step.byHub(Status.PENDING, "The consumer's lease ran out"));
        batch.members().forEach(member -> member.joinBatch(null));
    }

    private Optional<Claim> claim(Caller caller, String name) {
        Catalog catalog = catalogs.of(caller);
        Defined<SubscriptionSpec> subscription = catalog.visible(SubscriptionSpec.class, name, caller);
        if (!subscription.spec().isPulled()) {
            throw Refusal.conflict("The hub delivers the subscription '" + name
                    + "' itself; only one with 'when: pull' can be pulled");
        }
        Subscriber subscriber =
                queues.lock(subscription.id()).orElseThrow(() -> Refusal.notFound("subscription", name));
        Subscriptions.requireActive(subscriber, name);
        Subscriptions.requireUnblocked(queues.blocker(catalog, subscription), name);
        Optional<Batch> leased = queues.started(subscriber.id);
        if (leases.isHeld(subscriber.id)
                || leased.map(batch -> batch.lead().deadline())
                        .filter(clock.instant()::isBefore)
                        .isPresent()) {
            return Optional.empty();
        }
        leased.ifPresent(this::offerAgain);
        return batches.next(catalog, subscription, subscriber)
                .flatMap(batch -> claims.on(subscriber, queues.start(subscriber, batch, caller.name())));
    }
}
