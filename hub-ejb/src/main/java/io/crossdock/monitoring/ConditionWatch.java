package io.crossdock.monitoring;

import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Raises alerts for conditions that have begun, and closes those whose conditions have all ended. */
@ApplicationScoped
class ConditionWatch implements Chore {
    private record Lasting(long alertId, Condition.Key key) {}

    @Inject
    Sql sql;

    @Inject
    Catalogs catalogs;

    @Inject
    DeliveryConditions deliveries;

    @Inject
    Expectations expectations;

    @Inject
    Bursts bursts;

    @Inject
    Pauses pauses;

    @Inject
    Clock clock;

    @Override
    public Duration period() {
        return Duration.ofSeconds(5);
    }

    @Override
    public void run() {
        bursts.inTurn(catalogs.accountIds(), this::look);
    }

    private void look(long accountId) {
        Catalog catalog = catalogs.of(accountId);
        Instant now = clock.instant();
        List<Condition> found = Stream.concat(deliveries.find(catalog, now), expectations.overdue(catalog, now))
                .toList();
        List<Lasting> known = lasting(accountId);
        Set<Condition.Key> foundKeys = found.stream().map(Condition::key).collect(Collectors.toSet());
        Set<Condition.Key> knownKeys = known.stream().map(Lasting::key).collect(Collectors.toSet());

        List<Lasting> ended =
                known.stream().filter(each -> !foundKeys.contains(each.key())).toList();
        ended.forEach(each -> sql.update(
                "update alert_subject set episode = null where alert_id = ? and subject = ?",
                each.alertId(),
                each.key().subject()));
        found.stream()
                .filter(each -> !knownKeys.contains(each.key()))
                .map(each -> each.begunAt(now))
                .forEach(begun -> {
                    bursts.raise(catalog, begun);
                    pauses.follow(catalog, begun);
                });
        ended.stream().map(Lasting::alertId).distinct().forEach(alertId -> sql.update("""
                update alert set closed_at = ?, closed_by = ? where id = ? and closed_at is null
                and not exists (select from alert_subject where alert_id = alert.id and episode is not null)""", now, Caller.HUB, alertId));
    }

    private List<Lasting> lasting(long accountId) {
        return sql.list(
                """
                select a.id, a.rule, s.subject, s.episode from alert_subject s join alert a on a.id = s.alert_id
                where s.account_id = ? and s.episode is not null""",
                row -> new Lasting(
                        row.getLong(1), new Condition.Key(row.getString(2), row.getString(3), row.getString(4))),
                accountId);
    }
}
