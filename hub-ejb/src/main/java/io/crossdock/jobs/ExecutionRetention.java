package io.crossdock.jobs;

import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.JobSpec;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Chore;
import io.crossdock.scheduling.Round;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Removes executions, with their events and reports, once they are past their job's retention. */
@ApplicationScoped
class ExecutionRetention implements Chore {
    private static final int PAGE = 1_000;

    @Inject
    Catalogs catalogs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Override
    public Duration period() {
        return Duration.ofMinutes(10);
    }

    @Override
    public void run() {
        purge("job_id is null", JobSpec.DEFAULT_RETENTION);
        Round.over(
                catalogs.accountIds(),
                accountId -> catalogs.of(accountId)
                        .everDefined(JobSpec.class)
                        .forEach(job -> purge("job_id = " + job.id(), job.spec().retention())));
        sql.update(
                "delete from lease where definition_id < 0 and not exists (select from execution where id = -definition_id)");
    }

    /** The event's own status is checked last, under its lock, in case of a retry at this very moment. */
    private void purge(String scope, Duration retention) {
        Instant before = clock.instant().minus(retention);
        String statement = """
                delete from event where status not in ('PENDING', 'PROCESSING') and id in (
                    select id from execution x where %s and ended_at < ? and phase = 'ENDED'
                        and not exists (select from execution_wait where awaited_id = x.id) limit ?)""".formatted(scope);
        int purged = PAGE;
        while (purged == PAGE) {
            purged = sql.update(statement, before, PAGE);
        }
    }
}
