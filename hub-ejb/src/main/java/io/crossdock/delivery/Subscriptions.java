package io.crossdock.delivery;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.events.Events;
import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.ScheduledJob;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs, pauses, resumes and disables subscriptions. */
@ApplicationScoped
public class Subscriptions implements ScheduledJob {
    static final String JOB = "subscription";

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
    WakeUps wakeUps;

    @Inject
    Clock clock;

    @Inject
    Audit audit;

    /** Delivers what is pending now, without waiting for a schedule, a retry's delay or a compound's other topics. */
    public void run(Caller caller, String name, @Nullable String reason) {
        caller.require(Permission.EXCHANGE);
        transactions.run(() -> {
            Catalog catalog = catalogs.of(caller);
            Defined<SubscriptionSpec> subscription = catalog.visible(SubscriptionSpec.class, name, caller);
            Subscriber subscriber =
                    queues.lock(subscription.id()).orElseThrow(() -> Refusal.notFound("subscription", name));
            requireActive(subscriber, name);
            requireUnblocked(queues.blocker(catalog, subscription), name);
            if (subscription.spec().isPulled()) {
                throw Refusal.conflict(
                        "The consumer of '" + name + "' pulls its events; there is nothing for the hub to run");
            }
            subscriber.retryAt = null;
            subscriber.forced = true;
            openRun(subscriber);
            record(subscriber, "run", caller.name(), reason);
            queues.started(subscriber.id)
                    .map(Batch::lead)
                    .or(() -> queues.pending(subscriber.id, 1).stream().findFirst())
                    .ifPresent(next ->
                            events.note(next, caller.name(), reason == null ? "Run now" : "Run now: " + reason));
        });
    }

    public void setState(Caller caller, String name, SubscriptionState state, @Nullable String reason) {
        caller.require(Permission.OPERATE);
        transactions.run(() -> {
            long id = catalogs.of(caller)
                    .visible(SubscriptionSpec.class, name, caller)
                    .id();
            Subscriber subscriber = queues.lock(id).orElseThrow(() -> Refusal.notFound("subscription", name));
            setState(subscriber, state, caller.name(), reason);
        });
    }

    /** For a monitoring rule. It leaves a subscription that is not active as it is. */
    public void pause(long subscriptionId, String by, String reason) {
        transactions.run(() -> queues.lock(subscriptionId)
                .filter(subscriber -> subscriber.state == SubscriptionState.ACTIVE)
                .ifPresent(subscriber -> setState(subscriber, SubscriptionState.PAUSED, by, reason)));
    }

    @Override
    public String jobName() {
        return JOB;
    }

    /** A run that comes due during a pause takes place on resuming. */
    @Override
    public void due(long accountId, long subscriptionId) {
        queues.lock(subscriptionId).ifPresent(this::openRun);
    }

    static void requireActive(Subscriber subscriber, String name) {
        if (subscriber.state == SubscriptionState.PAUSED) {
            throw Refusal.conflict("The subscription '" + name + "' is paused; resume it first");
        }
        if (subscriber.state == SubscriptionState.DISABLED) {
            throw Refusal.conflict(
                    "The subscription '" + name + "' is disabled, and gets no events until it is resumed");
        }
    }

    static void requireUnblocked(Optional<Long> blocker, String name) {
        if (blocker.isPresent()) {
            throw Refusal.conflict("The subscription '" + name + "' is blocked by event " + blocker.get()
                    + "; reprocess or discard that first");
        }
    }

    private void setState(Subscriber subscriber, SubscriptionState state, String by, @Nullable String reason) {
        if (subscriber.state == state) {
            return;
        }
        subscriber.state = state;
        sql.update(
                "update subscriber_topic set enabled = ? where subscriber_id = ?",
                state != SubscriptionState.DISABLED,
                subscriber.id);
        String action = switch (state) {
            case ACTIVE -> "resume";
            case PAUSED -> "pause";
            case DISABLED -> "disable";
        };
        record(subscriber, action, by, reason);
        if (state == SubscriptionState.ACTIVE) {
            subscriber.retryAt = null;
            wakeUps.send(Worker.Kind.DELIVERY, subscriber.accountId, List.of(subscriber.id));
        }
    }

    private void openRun(Subscriber subscriber) {
        subscriber.runThrough = sql.number("select last_value from event_id");
        wakeUps.send(Worker.Kind.DELIVERY, subscriber.accountId, List.of(subscriber.id));
    }

    private void record(Subscriber subscriber, String action, String by, @Nullable String reason) {
        subscriber.record(action, clock.instant(), by, reason);
        audit.record(
                subscriber.accountId,
                by,
                Audit.Kind.SUBSCRIPTION,
                action.equals("run") ? "ran" : action + "d",
                catalogs.of(subscriber.accountId).nameOf(subscriber.id),
                reason);
    }
}
