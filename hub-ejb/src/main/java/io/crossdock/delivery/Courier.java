package io.crossdock.delivery;

import static java.util.Objects.requireNonNull;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Connections;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Transfers;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Connectors;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Target;
import io.crossdock.delivery.transfer.Books;
import io.crossdock.delivery.transfer.Consignment;
import io.crossdock.delivery.transfer.Consignments;
import io.crossdock.delivery.transfer.Task;
import io.crossdock.events.Event;
import io.crossdock.platform.Outages;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.state.Feed;
import io.crossdock.scheduling.Lease;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plans a claimed batch and hands it to its target, outside any transaction, and then has the outcome recorded. */
@ApplicationScoped
class Courier {
    private static final Logger LOG = Logger.getLogger(Courier.class.getName());

    @Inject
    Contents contents;

    @Inject
    Plans plans;

    @Inject
    Transfers transfers;

    @Inject
    Consignments consignments;

    @Inject
    Connections connections;

    @Inject
    Connectors connectors;

    @Inject
    Outcomes outcomes;

    @Inject
    Leases leases;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    /** @param next claims what follows, in a transaction: if it can, in the one that records this outcome */
    Optional<Claim> carry(Claim claim, Supplier<Optional<Claim>> next) {
        return leases.holding(claim.lease(), () -> {
            try {
                return attempt(claim, next);
            } catch (Lease.Lost e) {
                LOG.log(
                        Level.INFO,
                        "An attempt at event {0} lost its lease",
                        Long.toString(claim.batch().lead().id()));
            } catch (RuntimeException e) {
                outcomes.record(claim, failure(claim, e, null));
            }
            return transactions.call(next);
        });
    }

    private Optional<Claim> attempt(Claim claim, Supplier<Optional<Claim>> next) {
        Catalog catalog = claim.catalog();
        Defined<SubscriptionSpec> subscription = claim.subscription();
        Event lead = claim.batch().lead();
        Books books = plans.books(catalog, subscription).forWriting(subscription.id());
        List<Task> tasks = contents.tasks(
                catalog, subscription.spec(), books.transfers(), claim.batch().members(), claim.sources());
        Consignments.Run run = new Consignments.Run(
                catalog, subscription.id(), lead.id(), claim.subscriber().sequence, lead.attempt(), claim.lease());
        try (Consignment consignment = consignments.open(run, books, tasks)) {
            Optional<String> alarm = consignment
                    .plan()
                    .filter(reason -> !claim.batch().members().stream().allMatch(Event::isApproved));
            return record(
                    claim,
                    alarm.isPresent()
                            ? new Outcome.Held(alarm.get() + "; approve or discard it", supersedes(tasks))
                            : deliver(claim, consignment, tasks),
                    next);
        }
    }

    private Optional<Claim> record(Claim claim, Outcome outcome, Supplier<Optional<Claim>> next) {
        try {
            return transactions.call(() -> {
                sql.keepPlans();
                outcomes.record(claim, outcome);
                return next.get();
            });
        } catch (RuntimeException e) {
            // A fault in claiming the next must not have this one sent again. The sweeper comes back for the next.
            LOG.log(Level.FINE, "An outcome is recorded by itself", e);
            outcomes.record(claim, outcome);
            return Optional.empty();
        }
    }

    private Outcome deliver(Claim claim, Consignment consignment, List<Task> tasks) {
        SubscriptionSpec spec = claim.subscription().spec();
        Optional<Target<?>> target = transfers.targetOf(claim.catalog(), spec);
        boolean signal = tasks.stream().allMatch(task -> task.retries() == Task.Retries.NONE);
        try {
            if (target.isEmpty()) {
                consignment.settleAll();
            } else if (signal || consignment.hasWork()) {
                connections.use(claim.catalog(), requireNonNull(spec.connection()), (connection, redaction) -> {
                    Delivery.Attempt attempt = consignment.attempt(target.get(), redaction);
                    connectors.deliver(
                            connection,
                            delivery(claim, tasks, signal ? List.of() : consignment.begin(redaction), attempt));
                    return true;
                });
            }
        } catch (ConnectorFailure | Refusal e) {
            if (consignment.hasBegun() && target.filter(Target::settlesAsItGoes).isPresent()) {
                consignment.book();
            } else if (consignment.hasBegun()) {
                consignment.giveUp();
            }
            return failure(claim, e, consignment);
        }
        consignment.finish();
        return new Outcome.Taken(consignment, supersedes(tasks));
    }

    private Delivery delivery(Claim claim, List<Task> tasks, List<Delivery.Load> loads, Delivery.Attempt attempt) {
        Event lead = claim.batch().lead();
        return new Delivery(
                claim.subscriber().uid,
                claim.subscriber().sequence,
                Long.toString(lead.id()),
                claim.subscription().name(),
                claim.catalog().nameOf(lead.topicId()),
                lead.position(),
                claim.attributes(),
                tasks.stream().map(task -> task.transfer().plan()).toList(),
                loads,
                attempt);
    }

    /** What every plan with a ledger has been given whole. */
    private static Outcome.Supersedes supersedes(List<Task> tasks) {
        Set<Long> topics = new HashSet<>();
        Set<Long> publications = new HashSet<>();
        tasks.stream()
                .filter(task -> task.transfer().handover() != Handover.APPEND)
                .collect(Collectors.groupingBy(Task::topic))
                .forEach((topic, ofTopic) -> {
                    if (ofTopic.stream().allMatch(task -> task.feed().coverage() == Feed.Coverage.TOPIC)) {
                        topics.add(topic.id());
                    }
                    ofTopic.stream()
                            .flatMap(task -> task.feed().portions().stream())
                            .map(Feed.Portion::slice)
                            .filter(slice -> ofTopic.stream()
                                    .allMatch(task -> task.feed().covers(slice)))
                            .forEach(slice -> publications.add((long) slice));
                });
        return new Outcome.Supersedes(topics, publications);
    }

    private static Outcome failure(Claim claim, RuntimeException cause, @Nullable Consignment consignment) {
        if (cause instanceof ConnectorFailure || cause instanceof Refusal) {
            Duration wait = cause instanceof ConnectorFailure failure ? failure.retryAfter() : Duration.ZERO;
            return new Outcome.Failed(Texts.storable(String.valueOf(cause.getMessage())), wait, consignment);
        }
        if (Outages.isOutage(cause)) {
            throw cause;
        }
        LOG.log(Level.SEVERE, "Event " + claim.batch().lead().id() + " could not be delivered", cause);
        return new Outcome.Failed("The hub failed; its log says why", Duration.ZERO, consignment);
    }
}
