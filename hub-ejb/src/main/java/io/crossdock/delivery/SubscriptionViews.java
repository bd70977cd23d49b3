package io.crossdock.delivery;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Schedules;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How subscriptions are doing. */
@ApplicationScoped
public class SubscriptionViews {
    /**
     * @param blockedBy the failed delta that everything else waits behind
     * @param failingSince when the attempts that are still going on began to fail
     */
    public record View(
            String name,
            List<String> topics,
            SubscriptionState state,
            long pending,
            @Nullable Instant oldestPendingAt,
            @Nullable String blockedBy,
            @Nullable Instant nextRunAt,
            @Nullable Instant failingSince,
            @Nullable Instant retryAt,
            @Nullable String lastError,
            List<? extends Record> history) {}

    private record Backlog(long size, @Nullable Instant since) {}

    @Inject
    EntityManager entities;

    @Inject
    Catalogs catalogs;

    @Inject
    Queues queues;

    @Inject
    Schedules schedules;

    @Inject
    Sql sql;

    public View get(Caller caller, String name) {
        caller.require(Permission.READ);
        Catalog catalog = catalogs.of(caller);
        return view(catalog, catalog.visible(SubscriptionSpec.class, name, caller));
    }

    public Page<View> list(Caller caller, Paging paging) {
        caller.require(Permission.READ);
        Catalog catalog = catalogs.of(caller);
        return paging.slice(catalog.all(SubscriptionSpec.class).stream()
                        .filter(each -> caller.actsFor(each.spec().application()))
                        .toList())
                .map(page -> page.stream()
                        .map(subscription -> view(catalog, subscription))
                        .toList());
    }

    private View view(Catalog catalog, Defined<SubscriptionSpec> subscription) {
        Subscriber subscriber = Optional.ofNullable(entities.find(Subscriber.class, subscription.id()))
                .orElseThrow(() -> Refusal.notFound("subscription", subscription.name()));
        Backlog backlog = sql.first(
                        """
                select count(*), (select created_at from event where id = min(open.id)) as since
                from event open where definition_id = ? and status in ('PENDING', 'PROCESSING')""",
                        row -> new Backlog(row.getLong(1), row.getLong(1) == 0 ? null : Sql.instant(row, "since")),
                        subscription.id())
                .orElseThrow();
        return new View(
                subscription.name(),
                subscription.spec().topicNames(),
                subscriber.state,
                backlog.size(),
                backlog.since(),
                queues.blocker(catalog, subscription).map(String::valueOf).orElse(null),
                schedules.nextRun(subscription.id(), Subscriptions.JOB).orElse(null),
                subscriber.failingSince,
                subscriber.retryAt,
                subscriber.lastError,
                subscriber.actions());
    }
}
