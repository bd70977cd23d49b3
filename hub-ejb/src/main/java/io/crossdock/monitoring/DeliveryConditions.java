package io.crossdock.monitoring;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.delivery.Troubles;
import io.crossdock.events.Events;
import io.crossdock.platform.Durations;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/** Holds, blocks, long retries and old backlogs. */
@ApplicationScoped
class DeliveryConditions {
    @Inject
    Troubles troubles;

    @Inject
    Events events;

    Stream<Condition> find(Catalog catalog, Instant now) {
        return Stream.of(
                        stuck(
                                catalog,
                                BuiltIn.HELD,
                                troubles.held(catalog.accountId()),
                                "A delivery waits to be approved or discarded. "),
                        stuck(
                                catalog,
                                BuiltIn.BLOCKED,
                                troubles.blocked(catalog),
                                "The subscription is blocked until a delivery is reprocessed or discarded. "),
                        retrying(catalog, now),
                        Monitors.of(catalog).all().stream().flatMap(monitor -> backlogs(catalog, monitor, now)))
                .flatMap(conditions -> conditions);
    }

    private Stream<Condition> stuck(Catalog catalog, String rule, List<Troubles.Stuck> found, String summary) {
        return found.stream()
                .flatMap(each -> subject(catalog, each.subscriptionId())
                        .map(subject -> new Condition(
                                rule,
                                subject,
                                Long.toString(each.eventId()),
                                each.eventId(),
                                () -> summary
                                        + events.find(each.eventId())
                                                .map(Histories::describe)
                                                .orElse(""))));
    }

    private Stream<Condition> retrying(Catalog catalog, Instant now) {
        return troubles.retrying(catalog.accountId(), now.minus(BuiltIn.LONG_RETRY)).stream()
                .flatMap(each -> subject(catalog, each.subscriptionId())
                        .map(subject -> new Condition(
                                BuiltIn.RETRYING,
                                subject,
                                each.since().toString(),
                                each.eventId(),
                                () -> "Event " + each.eventId() + " has been failing since "
                                        + each.since().truncatedTo(ChronoUnit.SECONDS) + ": " + each.lastError())));
    }

    /** It is the same backlog, whichever delivery is the oldest. */
    private Stream<Condition> backlogs(Catalog catalog, Monitor monitor, Instant now) {
        Duration age = monitor.spec().backlogAge();
        if (age == null) {
            return Stream.empty();
        }
        return troubles.behind(monitor.subscriptions(), now.minus(age)).stream()
                .flatMap(each -> subject(catalog, each.subscriptionId())
                        .map(subject -> new Condition(
                                monitor.name(),
                                subject,
                                "backlog",
                                each.eventId(),
                                () -> "Event " + each.eventId() + " has waited for more than "
                                        + Durations.format(age))));
    }

    /** A subscription that is newer than the catalog is left for the next look. */
    private static Stream<Subject> subject(Catalog catalog, long subscriptionId) {
        return catalog.find(SubscriptionSpec.class, subscriptionId).stream()
                .map(subscription -> Subject.of(Subject.Kind.SUBSCRIPTION, subscription.id(), catalog));
    }
}
