package io.crossdock.delivery;

import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Outages;
import io.crossdock.platform.Transactions;
import io.crossdock.records.Kind;
import io.crossdock.scheduling.Lease;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Works off a subscription's queue: claims a batch, has it carried, and records the outcome if the lease still holds. */
@ApplicationScoped
class Dispatcher implements Worker {
    private static final Logger LOG = Logger.getLogger(Dispatcher.class.getName());

    /** After this long a subscription goes to the back of the wake-ups, so that a backlog starves no other. */
    private static final Duration TURN = Duration.ofSeconds(2);

    @Inject
    Catalogs catalogs;

    @Inject
    Transactions transactions;

    @Inject
    Queues queues;

    @Inject
    Batches batches;

    @Inject
    Courier courier;

    @Inject
    Outcomes outcomes;

    @Inject
    Leases leases;

    @Inject
    WakeUps wakeUps;

    @Inject
    Clock clock;

    @Override
    public Kind kind() {
        return Kind.DELIVERY;
    }

    @Override
    public void work(long accountId, long subscriptionId) {
        long start = System.nanoTime();
        while (System.nanoTime() - start < TURN.toNanos()) {
            Optional<Claim> claim =
                    transactions.call(() -> queues.lock(subscriptionId).flatMap(this::claim));
            if (claim.isEmpty()) {
                return;
            }
            attempt(claim.get());
        }
        wakeUps.send(Kind.DELIVERY, accountId, List.of(subscriptionId));
    }

    /** A wake-up that finds the lease held can be dropped, because the holder always looks again when it is done. */
    private Optional<Claim> claim(Subscriber subscriber) {
        if (subscriber.state != SubscriptionState.ACTIVE
                || (subscriber.retryAt != null && subscriber.retryAt.isAfter(clock.instant()))) {
            return Optional.empty();
        }
        Catalog catalog = catalogs.of(subscriber.accountId);
        Defined<SubscriptionSpec> subscription =
                catalog.find(SubscriptionSpec.class, subscriber.id).orElseThrow();
        if (subscription.spec().isPulled() || leases.isHeld(subscriber.id)) {
            return Optional.empty();
        }
        subscriber.retryAt = null;
        return queues.started(subscriber.id)
                .or(() -> batches.next(catalog, subscription, subscriber).map(batch -> {
                    queues.start(subscriber, batch, Caller.HUB);
                    return batch;
                }))
                .flatMap(batch -> leases.take(subscriber.accountId, subscriber.id)
                        .map(lease -> {
                            batch.lead().countAttempt();
                            return new Claim(lease, subscriber, batch);
                        }));
    }

    private void attempt(Claim claim) {
        Outcome outcome;
        try {
            outcome = leases.holding(claim.lease(), () -> courier.carry(claim));
        } catch (Lease.Lost e) {
            LOG.log(
                    Level.INFO,
                    "An attempt at event {0} lost its lease",
                    Long.toString(claim.batch().lead().id()));
            return;
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                throw e;
            }
            LOG.log(Level.SEVERE, "Event " + claim.batch().lead().id() + " could not be delivered", e);
            outcome = new Outcome.Failed("The hub failed; its log says why");
        }
        record(claim, outcome);
    }

    private void record(Claim claim, Outcome outcome) {
        transactions.run(() -> queues.lock(claim.subscriber().id)
                .filter(subscriber -> leases.release(claim.lease()))
                .ifPresent(subscriber ->
                        queues.started(subscriber.id).ifPresent(batch -> outcomes.record(subscriber, batch, outcome))));
    }
}
