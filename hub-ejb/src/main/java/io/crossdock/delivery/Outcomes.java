package io.crossdock.delivery;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.WorkflowSpec;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.events.WorkflowCall;
import io.crossdock.messaging.Outbox;
import io.crossdock.platform.Json;
import io.crossdock.scheduling.Backoff;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;

/** Records how an attempt went, on a locked subscription. */
@ApplicationScoped
class Outcomes {
    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Queues queues;

    @Inject
    Contents contents;

    @Inject
    Outbox outbox;

    @Inject
    Clock clock;

    void record(Subscriber subscriber, Batch batch, Outcome outcome) {
        Catalog catalog = catalogs.of(subscriber.accountId);
        Defined<SubscriptionSpec> subscription =
                catalog.find(SubscriptionSpec.class, subscriber.id).orElseThrow();
        if (outcome instanceof Outcome.Failed failed) {
            fail(subscriber, subscription.spec().retry(), batch, failed.reason());
            return;
        }
        subscriber.forgetFailures();
        if (outcome instanceof Outcome.Held held) {
            supersedeHeld(batch);
            queues.move(batch, Step.byHub(Status.HELD, held.reason()));
        } else if (outcome instanceof Outcome.Taken taken) {
            if (!taken.wholeCounts().isEmpty()) {
                subscriber.wholeCounts = Json.write(taken.wholeCounts());
                supersedeHeld(batch);
            }
            batch.lead().count(DeliveryCounts.of(taken.delivered()));
            finish(catalog, subscription, batch);
        }
    }

    private void finish(Catalog catalog, Defined<SubscriptionSpec> subscription, Batch batch) {
        WorkflowSpec workflow = subscription.spec().postProcess();
        if (workflow == null) {
            queues.move(batch, Step.byHub(Status.COMPLETE, null));
            return;
        }
        Event lead = batch.lead();
        queues.move(batch, Step.byHub(Status.POST_PROCESSING, null));
        lead.expireAt(clock.instant().plus(workflow.timeout()));
        outbox.send(
                catalog.accountId(),
                catalog.account(),
                workflow.queue(),
                new WorkflowCall(
                        Long.toString(lead.id()),
                        lead.attempt(),
                        null,
                        subscription.name(),
                        contents.attributes(batch)));
    }

    /** Only a target that is replaced whole is held, so a later delivery covers all that a held one had. */
    private void supersedeHeld(Batch batch) {
        queues.lockAll(batch.lead().definitionId(), Status.HELD)
                .forEach(held -> events.move(
                        held,
                        Step.byHub(
                                Status.DISCARDED,
                                "Superseded by event " + batch.lead().id())));
    }

    private void fail(Subscriber subscriber, SubscriptionSpec.Retry retry, Batch batch, String reason) {
        int failures = ++subscriber.failures;
        if (retry.attempts() != null && failures >= retry.attempts()) {
            subscriber.forgetFailures();
            subscriber.lastError = reason;
            queues.move(
                    batch,
                    Step.byHub(Status.ERROR, "Attempt " + failures + " of " + retry.attempts() + " failed: " + reason));
            return;
        }
        Instant now = clock.instant();
        // A target may be away for weeks, so the history gets ever fewer lines.
        if (Integer.bitCount(failures) == 1 || (failures < 100 && !reason.equals(subscriber.lastError))) {
            events.note(batch.lead(), Caller.HUB, "Attempt " + failures + " failed: " + reason);
        }
        subscriber.lastError = reason;
        subscriber.failingSince = requireNonNullElse(subscriber.failingSince, now);
        subscriber.retryAt = now.plus(new Backoff(retry.delay(), retry.maxDelay())
                .after(failures, ThreadLocalRandom.current().nextDouble()));
    }
}
