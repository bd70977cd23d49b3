package io.crossdock.delivery;

import com.google.common.collect.Iterables;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.connectors.Plan;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.ledger.Debts;
import io.crossdock.delivery.transfer.Books;
import io.crossdock.delivery.transfer.Consignments;
import io.crossdock.delivery.transfer.Preview;
import io.crossdock.delivery.transfer.Task;
import io.crossdock.events.Event;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.state.Feed;
import io.crossdock.publishing.state.TopicData;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an operator can do with a subscription's plans and ledgers. */
@ApplicationScoped
public class PlanActions {
    /** Without plans, the saved ones are tried. */
    public record Trial(@Nullable List<Plan> plans) {}

    public record Owed(String plan, List<String> key, Debt.Kind kind, String reason) {}

    public record Counted(long records) {}

    @Inject
    Catalogs catalogs;

    @Inject
    Transactions transactions;

    @Inject
    Queues queues;

    @Inject
    Plans plans;

    @Inject
    TopicData topics;

    @Inject
    Consignments consignments;

    @Inject
    ExtraDeliveries extras;

    @Inject
    Debts debts;

    @Inject
    Clock clock;

    @Inject
    Audit audit;

    /** What each plan would do if it were given its topic's current state. */
    public List<Preview> dryRun(Caller caller, String name, Trial trial) {
        caller.require(Permission.INSPECT);
        Catalog catalog = catalogs.of(caller);
        Defined<SubscriptionSpec> subscription = catalog.visible(SubscriptionSpec.class, name, caller);
        Books books = trial.plans() == null
                ? plans.books(catalog, subscription)
                : plans.books(catalog, subscription, trial.plans());
        return books.transfers().stream()
                .map(transfer -> {
                    Topic topic = catalog.topic(transfer.layout().topic());
                    Feed state = topics.state(catalog, topic, topics.position(topic));
                    return consignments.preview(books, new Task(transfer, topic, state, false, Task.Retries.NONE));
                })
                .toList();
    }

    /** Returns the ids of the events, one for each topic that holds anything. */
    public List<Long> resend(Caller caller, String name, @Nullable String reason) {
        caller.require(Permission.OPERATE);
        return transactions.call(() -> {
            Catalog catalog = catalogs.of(caller);
            Defined<SubscriptionSpec> subscription = catalog.visible(SubscriptionSpec.class, name, caller);
            Subscriber subscriber = queues.lock(subscription.id()).orElseThrow();
            if (subscriber.state == SubscriptionState.DISABLED) {
                Subscriptions.requireActive(subscriber, name);
            }
            subscriber.record("resend", clock.instant(), caller.name(), reason);
            audit.record(caller, Audit.Kind.SUBSCRIPTION, "resent", name, reason);
            Step first = Step.by(caller.name(), Status.PENDING, reason == null ? "Resend" : "Resend: " + reason);
            return extras.resend(catalog, subscription, subscriber, first).stream()
                    .map(Event::id)
                    .toList();
        });
    }

    public Page<Owed> owed(Caller caller, String name, Paging paging) {
        caller.require(Permission.READ);
        Catalog catalog = catalogs.of(caller);
        Books books = plans.books(catalog, catalog.visible(SubscriptionSpec.class, name, caller));
        Iterable<Owed> all = Iterables.concat(books.transfers().stream()
                .flatMap(transfer -> Stream.of(Debt.Kind.values())
                        .map(kind -> Iterables.transform(
                                debts.of(books.ledger(transfer), kind),
                                debt -> new Owed(transfer.name(), debt.key(), debt.kind(), debt.reason()))))
                .toList());
        return paging.slice(all);
    }

    /** Gives up the records that have failed. Each goes again when it next comes in a publication. */
    public Counted discardFailed(Caller caller, String name, @Nullable String reason) {
        return withLedgers(
                caller, name, "discard-failed", reason, books -> new Counted(debts.forgiveFailed(books.all())));
    }

    /** Changes the ledgers between two attempts. A delivery that has been started is planned afresh. */
    <T> T withLedgers(Caller caller, String name, String action, @Nullable String reason, Function<Books, T> change) {
        caller.require(Permission.OPERATE);
        return transactions.call(() -> {
            Catalog catalog = catalogs.of(caller);
            Defined<SubscriptionSpec> subscription = catalog.visible(SubscriptionSpec.class, name, caller);
            Subscriber subscriber = queues.lock(subscription.id()).orElseThrow();
            queues.requireNoAttempt(subscriber.id);
            subscriber.recipe = null;
            subscriber.record(action, clock.instant(), caller.name(), reason);
            audit.record(
                    caller,
                    Audit.Kind.SUBSCRIPTION,
                    "changed the ledger",
                    name,
                    reason == null ? action : action + ": " + reason);
            Books books = plans.books(catalog, subscription).forWriting(subscription.id());
            T result = change.apply(books);
            Set<Debt.Kind> owed = debts.kinds(books.retriable());
            subscriber.owedAt = Stream.of(Debt.Kind.FAILED, Debt.Kind.MISSING, Debt.Kind.READY)
                            .anyMatch(owed::contains)
                    ? clock.instant()
                    : null;
            return result;
        });
    }
}
