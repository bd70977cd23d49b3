package io.crossdock.delivery;

import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.stream.Collectors;

/** Makes up for lost wake-ups and dead nodes, by waking each subscription that has work and no live lease. */
@ApplicationScoped
class Reminders implements Chore {
    private record Sleeper(long accountId, long id) {}

    @Inject
    Sql sql;

    @Inject
    WakeUps wakeUps;

    @Inject
    Clock clock;

    @Override
    public Duration period() {
        return Duration.ofSeconds(3);
    }

    @Override
    public void run() {
        // Scalar subqueries keep the planner from hashing all pending events.
        wake("""
                retry_at is null
                and not exists (select from lease where definition_id = s.id and held_until > ?)
                and (run_through is not null or owed_at <= ?
                     or (select true from event where definition_id = s.id and status = 'PROCESSING' limit 1)
                     or (select true from event where definition_id = s.id and status = 'PENDING' and repeated limit 1)
                     or (immediate and (select true from event where definition_id = s.id and status = 'PENDING' limit 1)))""", clock.instant(), clock.instant());
    }

    void wake(String condition, Object... arguments) {
        sql
                .list(
                        "select account_id, id from subscriber s where state = 'ACTIVE' and " + condition,
                        row -> new Sleeper(row.getLong(1), row.getLong(2)),
                        arguments)
                .stream()
                .collect(
                        Collectors.groupingBy(Sleeper::accountId, Collectors.mapping(Sleeper::id, Collectors.toList())))
                .forEach((accountId, ids) -> wakeUps.send(Worker.Kind.DELIVERY, accountId, ids));
    }
}
