package io.crossdock.monitoring;

import com.google.common.collect.Iterables;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.OfApplication;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.delivery.SubscriptionState;
import io.crossdock.delivery.Troubles;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds how an account's publications and subscriptions are doing, with a few index probes for each. */
@ApplicationScoped
public class HealthChecks {
    private static final Duration RECENTLY = Duration.ofMinutes(1);

    private record Latest(long definitionId, long eventId, Status status, Instant at) {}

    private record Queue(long id, SubscriptionState state, long backlog, long failedRecords) {}

    private record Finding(
            Health.State state,
            @Nullable Long eventId,
            @Nullable String note) {}

    @Inject
    Sql sql;

    @Inject
    Catalogs catalogs;

    @Inject
    Troubles troubles;

    @Inject
    Events events;

    @Inject
    Clock clock;

    public List<Health> of(Caller caller) {
        caller.require(Permission.INSPECT);
        Catalog catalog = catalogs.of(caller);
        Survey survey = new Survey(catalog);
        return Stream.concat(
                        catalog.all(PublicationSpec.class).stream().map(survey::publication),
                        catalog.all(SubscriptionSpec.class).stream().flatMap(survey::subscription))
                .toList();
    }

    private final class Survey {
        final Instant now = clock.instant();
        final Map<Long, Latest> ended = new HashMap<>();
        final Set<Long> working = new HashSet<>();
        final Map<Long, Finding> stuck = new HashMap<>();
        final Map<Long, Queue> queues = new HashMap<>();
        final Set<String> late;

        Survey(Catalog catalog) {
            for (Latest latest : latest(catalog)) {
                if (latest.status().isOpen()) {
                    working.add(latest.definitionId());
                } else {
                    ended.merge(latest.definitionId(), latest, (a, b) -> a.eventId() > b.eventId() ? a : b);
                }
            }
            troubles.held(catalog.accountId())
                    .forEach(each -> stuck.put(each.subscriptionId(), about(Health.State.HELD, each.eventId())));
            troubles.retrying(catalog.accountId(), now)
                    .forEach(each -> stuck.put(
                            each.subscriptionId(),
                            new Finding(Health.State.RETRYING, each.eventId(), each.lastError())));
            troubles.blocked(catalog)
                    .forEach(each -> stuck.put(each.subscriptionId(), about(Health.State.BLOCKED, each.eventId())));
            queues(catalog).forEach(queue -> queues.put(queue.id(), queue));
            late = Set.copyOf(sql.list(
                    "select subject from alert_subject where account_id = ? and episode is not null",
                    row -> row.getString(1),
                    catalog.accountId()));
        }

        Health publication(Defined<PublicationSpec> publication) {
            Latest last = ended.get(publication.id());
            Finding finding;
            if (last != null && last.status() == Status.ERROR) {
                finding = about(Health.State.FAILED, last.eventId());
            } else if (late.contains(
                    new Subject(Subject.Kind.PUBLICATION, publication.name(), publication.id()).label())) {
                finding = new Finding(Health.State.LATE, null, null);
            } else if (last != null && last.status() == Status.COMPLETE_WITH_ERRORS) {
                finding = about(Health.State.WITH_ERRORS, last.eventId());
            } else {
                finding = untroubled(publication.id());
            }
            return health(Health.Kind.PUBLICATION, publication, finding, 0, 0);
        }

        /** Nothing for one that was removed since the catalog was read. */
        Stream<Health> subscription(Defined<SubscriptionSpec> subscription) {
            return Optional.ofNullable(queues.get(subscription.id())).stream()
                    .map(queue -> health(
                            Health.Kind.SUBSCRIPTION,
                            subscription,
                            finding(queue),
                            queue.backlog(),
                            queue.failedRecords()));
        }

        private Finding finding(Queue queue) {
            Latest last = ended.get(queue.id());
            Finding trouble = stuck.get(queue.id());
            if (queue.state() == SubscriptionState.DISABLED) {
                return new Finding(Health.State.DISABLED, null, null);
            } else if (trouble != null) {
                return trouble;
            } else if (last != null && last.status() == Status.ERROR) {
                return about(Health.State.FAILED, last.eventId());
            } else if (queue.state() == SubscriptionState.PAUSED) {
                return new Finding(Health.State.PAUSED, null, null);
            } else if (queue.failedRecords() > 0) {
                return new Finding(
                        Health.State.WITH_ERRORS,
                        last != null && last.status() == Status.COMPLETE_WITH_ERRORS ? last.eventId() : null,
                        null);
            } else if (queue.backlog() > 0 && !working.contains(queue.id())) {
                return new Finding(Health.State.WAITING, null, null);
            }
            return untroubled(queue.id());
        }

        private Finding untroubled(long id) {
            Health.State state = working.contains(id)
                    ? Health.State.WORKING
                    : ended.containsKey(id) ? Health.State.HEALTHY : Health.State.UNUSED;
            return new Finding(state, null, null);
        }

        private Health health(
                Health.Kind kind,
                Defined<? extends OfApplication> defined,
                Finding finding,
                long backlog,
                long failedRecords) {
            Instant lastAt =
                    Optional.ofNullable(ended.get(defined.id())).map(Latest::at).orElse(null);
            boolean flowing = finding.state() == Health.State.WORKING
                    || (finding.state() == Health.State.HEALTHY
                            && lastAt != null
                            && lastAt.isAfter(now.minus(RECENTLY)));
            return new Health(
                    kind,
                    defined.name(),
                    defined.spec().application(),
                    defined.spec().topicNames(),
                    finding.state(),
                    finding.eventId(),
                    finding.note(),
                    lastAt,
                    backlog,
                    failedRecords,
                    flowing);
        }
    }

    private Finding about(Health.State state, long eventId) {
        return new Finding(
                state,
                eventId,
                events.find(eventId)
                        .map(event -> Iterables.getLast(event.history()).message())
                        .orElse(null));
    }

    private List<Latest> latest(Catalog catalog) {
        long[] ids = Stream.concat(
                        catalog.all(PublicationSpec.class).stream(), catalog.all(SubscriptionSpec.class).stream())
                .mapToLong(Defined::id)
                .toArray();
        return sql.list(
                """
                select d.id, e.id, s.status, e.updated_at from unnest(?::bigint[]) d (id),
                    unnest(array['PRE_PROCESSING', 'PROCESSING', 'COMPLETE', 'COMPLETE_WITH_ERRORS', 'ERROR']) s (status),
                    lateral (select id, updated_at from event where definition_id = d.id and status = s.status order by id desc limit 1) e""",
                row -> new Latest(
                        row.getLong(1),
                        row.getLong(2),
                        Status.valueOf(row.getString(3)),
                        Sql.instant(row, "updated_at")),
                (Object) ids);
    }

    private List<Queue> queues(Catalog catalog) {
        return sql.list(
                """
                select s.id, s.state,
                    (select count(*) from (
                        select from event where definition_id = s.id and status in ('PENDING', 'PROCESSING') order by status, id limit ?) open),
                    (select count(*) from (
                        select from ledger l join owed o on o.ledger_id = l.id where l.subscriber_id = s.id and o.kind = 'FAILED' limit ?) failed)
                from subscriber s where s.account_id = ?""",
                row -> new Queue(
                        row.getLong(1), SubscriptionState.valueOf(row.getString(2)), row.getLong(3), row.getLong(4)),
                Health.MOST,
                Health.MOST,
                catalog.accountId());
    }
}
