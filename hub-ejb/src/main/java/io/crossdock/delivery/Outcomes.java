package io.crossdock.delivery;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.WorkflowSpec;
import io.crossdock.catalog.Workflows;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.traces.DeliveryCounts;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Purpose;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.events.WorkflowCall;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Backoff;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Logger;

/** Records how an attempt went, if its lease still holds. */
@ApplicationScoped
class Outcomes {
    private static final Logger LOG = Logger.getLogger(Outcomes.class.getName());
    private static final Backoff OWED_RECORDS = new Backoff(Duration.ofMinutes(15), Duration.ofDays(1));
    private static final Duration LONGEST_RETRY_AFTER = Duration.ofDays(1);

    @Inject
    Transactions transactions;

    @Inject
    Events events;

    @Inject
    Queues queues;

    @Inject
    Contents contents;

    @Inject
    Leases leases;

    @Inject
    Workflows workflows;

    @Inject
    Clock clock;

    void record(Claim claim, Outcome outcome) {
        transactions.run(() -> queues.lock(claim.subscriber().id)
                .filter(subscriber -> leases.release(claim.lease()))
                .ifPresent(subscriber ->
                        queues.started(subscriber.id).ifPresent(batch -> record(claim, subscriber, batch, outcome))));
    }

    /** How a delivery ends that its subscriber has taken. */
    static Status completion(Event lead) {
        return lead.counts(DeliveryCounts.class)
                        .filter(counts -> counts.failed() > 0)
                        .isPresent()
                ? Status.COMPLETE_WITH_ERRORS
                : Status.COMPLETE;
    }

    private void record(Claim claim, Subscriber subscriber, Batch batch, Outcome outcome) {
        if (outcome instanceof Outcome.Failed failed) {
            Optional.ofNullable(failed.consignment()).ifPresent(consignment -> consignment.annotate(batch.lead()));
            fail(subscriber, claim.subscription().spec(), batch, failed);
            return;
        }
        subscriber.forgetFailures();
        if (outcome instanceof Outcome.Held held) {
            supersede(batch, held.supersedes());
            queues.move(batch, Step.byHub(Status.HELD, held.reason()));
        } else if (outcome instanceof Outcome.Taken taken) {
            supersede(batch, taken.supersedes());
            taken.consignment().annotate(batch.lead());
            Set<Debt.Kind> owed = taken.consignment().complete(batch.lead());
            planRetry(subscriber, batch, claim.subscription().spec().connection() == null ? Set.of() : owed);
            finish(claim, batch);
        }
    }

    private void finish(Claim claim, Batch batch) {
        SubscriptionSpec spec = claim.subscription().spec();
        Event lead = batch.lead();
        WorkflowSpec workflow = spec.postProcess();
        if (spec.isPulled()) {
            lead.expireAt(clock.instant().plus(spec.lease()));
        } else if (workflow == null) {
            long failed = lead.counts(DeliveryCounts.class).orElseThrow().failed();
            queues.move(
                    batch,
                    Step.byHub(completion(lead), failed == 0 ? null : "Records that failed, and stay owed: " + failed));
        } else {
            queues.move(batch, Step.byHub(Status.POST_PROCESSING, null));
            lead.expireAt(clock.instant().plus(workflow.timeout()));
            workflows.call(
                    claim.catalog(),
                    workflow,
                    new WorkflowCall(
                            Long.toString(lead.id()),
                            lead.attempt(),
                            null,
                            claim.subscription().name(),
                            claim.attributes()));
        }
    }

    private void planRetry(Subscriber subscriber, Batch batch, Set<Debt.Kind> owed) {
        Instant now = clock.instant();
        boolean retried = batch.lead().purpose() == Purpose.OWED;
        if (owed.contains(Debt.Kind.READY)) {
            subscriber.owedAt = now;
        } else if (!owed.contains(Debt.Kind.FAILED) && !owed.contains(Debt.Kind.MISSING)) {
            subscriber.owedAt = null;
            subscriber.owedRounds = 0;
        } else {
            subscriber.owedRounds = retried ? subscriber.owedRounds + 1 : 0;
            Instant next = now.plus(OWED_RECORDS.after(subscriber.owedRounds + 1, 0));
            subscriber.owedAt =
                    subscriber.owedAt == null || next.isBefore(subscriber.owedAt) ? next : subscriber.owedAt;
        }
    }

    private void supersede(Batch batch, Outcome.Supersedes covered) {
        if (covered.topics().isEmpty() && covered.publications().isEmpty()) {
            return;
        }
        List<Event> held = queues.lockAll(batch.lead().definitionId(), Status.HELD);
        Map<Long, Event> sources = contents.sources(held);
        held.stream()
                .filter(event -> covered.topics().contains(event.topicId())
                        || Optional.ofNullable(event.sourceId())
                                .map(sources::get)
                                .filter(source -> covered.publications().contains(source.definitionId()))
                                .isPresent())
                .forEach(event -> events.move(
                        event,
                        Step.byHub(
                                Status.DISCARDED,
                                "Superseded by event " + batch.lead().id())));
    }

    private void fail(Subscriber subscriber, SubscriptionSpec spec, Batch batch, Outcome.Failed failed) {
        SubscriptionSpec.Retry retry = spec.retry();
        String reason = failed.reason();
        int failures = ++subscriber.failures;
        if (spec.isPulled() || (retry.attempts() != null && failures >= retry.attempts())) {
            subscriber.forgetFailures();
            subscriber.lastError = reason;
            queues.move(batch, Step.byHub(Status.ERROR, "Attempt " + failures + ", the last, failed: " + reason));
            // What it was to retry is owed as before.
            planRetry(
                    subscriber,
                    batch,
                    batch.lead().purpose() == Purpose.OWED || subscriber.owedAt != null
                            ? Set.of(Debt.Kind.FAILED)
                            : Set.of());
            return;
        }
        Instant now = clock.instant();
        // A target may be away for weeks, so the history gets ever fewer lines.
        if (Integer.bitCount(failures) == 1 || (failures < 100 && !reason.equals(subscriber.lastError))) {
            events.note(batch.lead(), Caller.HUB, "Attempt " + failures + " failed: " + reason);
            LOG.info(() -> "Attempt " + failures + " at a delivery failed; its event's history says why");
        }
        Duration backoff = new Backoff(retry.delay(), retry.maxDelay())
                .after(failures, ThreadLocalRandom.current().nextDouble());
        subscriber.lastError = reason;
        subscriber.failingSince = requireNonNullElse(subscriber.failingSince, now);
        subscriber.retryAt = now.plus(
                Collections.max(List.of(backoff, Collections.min(List.of(failed.retryAfter(), LONGEST_RETRY_AFTER)))));
    }
}
