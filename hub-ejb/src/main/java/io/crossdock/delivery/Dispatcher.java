package io.crossdock.delivery;

import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.LogContext;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.records.Kind;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Works off a subscription's queue, one claimed batch at a time. */
@ApplicationScoped
class Dispatcher implements Worker {
    /** After this long a subscription goes to the back of the wake-ups, so that a backlog starves no other. */
    private static final Duration TURN = Duration.ofSeconds(2);

    @Inject
    AtWork atWork;

    @Inject
    Lifecycle lifecycle;

    @Inject
    Catalogs catalogs;

    @Inject
    Transactions transactions;

    @Inject
    Queues queues;

    @Inject
    Batches batches;

    @Inject
    Claims claims;

    @Inject
    Courier courier;

    @Inject
    ExtraDeliveries extras;

    @Inject
    Leases leases;

    @Inject
    WakeUps wakeUps;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Override
    public Kind kind() {
        return Kind.DELIVERY;
    }

    @Override
    public void work(long accountId, long subscriptionId) {
        long start = System.nanoTime();
        atWork.run(subscriptionId, () -> workOff(accountId, subscriptionId, start));
    }

    private void workOff(long accountId, long subscriptionId, long start) {
        Supplier<Optional<Claim>> next = () -> {
            if (System.nanoTime() - start > TURN.toNanos() || !lifecycle.isRunning()) {
                wakeUps.send(Kind.DELIVERY, accountId, List.of(subscriptionId));
                return Optional.empty();
            }

            return queues.lock(subscriptionId).flatMap(this::claim);
        };
        Optional<Claim> claim = transactions.call(() -> {
            sql.keepPlans();
            return next.get();
        });
        while (claim.isPresent()) {
            Claim claimed = claim.get();
            claim = LogContext.ofEvent(claimed.batch().lead().id(), () -> courier.carry(claimed, next));
        }
    }

    /** A wake-up that finds the lease held can be dropped, because the holder always looks again when it is done. */
    private Optional<Claim> claim(Subscriber subscriber) {
        Instant now = clock.instant();
        if (subscriber.state != SubscriptionState.ACTIVE
                || (subscriber.retryAt != null && subscriber.retryAt.isAfter(now))) {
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
                .or(() -> batches.next(catalog, subscription, subscriber)
                        .or(() -> subscriber.owedAt == null || subscriber.owedAt.isAfter(now)
                                ? Optional.empty()
                                : extras.owed(catalog, subscription, subscriber))
                        .map(batch -> queues.start(subscriber, batch, Caller.HUB)))
                .flatMap(batch -> claims.on(subscriber, batch));
    }
}
