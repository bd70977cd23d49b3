package io.crossdock.scheduling;

import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fires each definition's schedule once across all nodes. However many times were missed, it fires once. */
@ApplicationScoped
public class Schedules implements Chore {
    private record Due(long accountId, String job, Schedule schedule) {}

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    @Inject
    Instance<ScheduledJob> jobs;

    /** Sets, replaces or, given null, removes a schedule. An unchanged one keeps its next time. */
    public void set(long accountId, long definitionId, ScheduledJob job, @Nullable Schedule schedule) {
        if (schedule == null) {
            sql.update("delete from schedule where definition_id = ? and job = ?", definitionId, job.jobName());
            return;
        }
        sql.update(
                """
                insert into schedule values (?, ?, ?, ?, ?, ?)
                on conflict (definition_id, job) do update set cron = excluded.cron, zone = excluded.zone, next_at = excluded.next_at
                where (schedule.cron, schedule.zone) <> (excluded.cron, excluded.zone)""",
                definitionId,
                accountId,
                job.jobName(),
                schedule.cron(),
                schedule.zone().getId(),
                schedule.next(clock.instant()).orElseThrow());
    }

    public Optional<Instant> nextRun(long definitionId, String jobName) {
        return sql.first(
                "select next_at from schedule where definition_id = ? and job = ?",
                row -> Sql.instant(row, "next_at"),
                definitionId,
                jobName);
    }

    @Override
    public Duration period() {
        return Duration.ofMillis(250);
    }

    @Override
    public void run() {
        Round.over(
                sql.numbers("select distinct definition_id from schedule where next_at <= ?", clock.instant()),
                id -> transactions.run(() -> fire(id)));
    }

    private void fire(long definitionId) {
        Instant now = clock.instant();
        sql.list(
                        "select account_id, job, cron, zone from schedule where definition_id = ? and next_at <= ? for update skip locked",
                        row -> new Due(
                                row.getLong(1),
                                row.getString(2),
                                new Schedule(row.getString(3), ZoneId.of(row.getString(4)))),
                        definitionId,
                        now)
                .forEach(due -> {
                    sql.update(
                            "update schedule set next_at = ? where definition_id = ? and job = ?",
                            due.schedule().next(now).orElseThrow(),
                            definitionId,
                            due.job());
                    jobs.stream()
                            .filter(job -> job.jobName().equals(due.job()))
                            .findFirst()
                            .orElseThrow()
                            .due(due.accountId(), definitionId);
                });
    }
}
