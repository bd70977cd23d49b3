package io.crossdock.jobs;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Which execution waits for which. It refuses a wait that could never end. */
@ApplicationScoped
public class Waits {
    @Inject
    Sql sql;

    /** Comes first in a transaction that adds waits: two that closed a circle together would not see it. */
    public void takeTurn() {
        sql.number("select 1 from pg_advisory_xact_lock(hashtext('execution waits'))");
    }

    public void add(long waiter, long awaited, String awaitedName) {
        if (sql.exists(
                "select from execution a, execution b where a.id = ? and b.id = ? and a.pipeline_id = b.pipeline_id",
                waiter,
                awaited)) {
            throw endless(awaitedName, "it is in the same pipeline as this job, and a pipeline runs one job at a time");
        }
        if (isHeldUpBy(awaited, waiter)) {
            throw endless(
                    awaitedName,
                    "a job ahead of it in its pipeline waits, directly or through others, for the pipeline of this job");
        }
        sql.update("insert into execution_wait values (?, ?)", waiter, awaited);
    }

    void clear(long waiter) {
        sql.update("delete from execution_wait where execution_id = ?", waiter);
    }

    /** Only an execution that has started can wait, so a queued one is held up by the head of its pipeline. */
    private boolean isHeldUpBy(long execution, long other) {
        return sql.exists("""
                with recursive obstacle (id) as (
                    select ?::bigint
                    union
                    select next.id from obstacle join execution x using (id), lateral (
                        select awaited_id as id from execution_wait where execution_id = x.id
                        union all
                        (select id from execution where pipeline_id = x.pipeline_id and phase in %1$s order by turn limit 1)) next
                    where x.phase in %1$s)
                select from obstacle where id = ?""".formatted(Execution.OPEN), execution, other);
    }

    private static Refusal endless(String name, String reason) {
        return Refusal.conflict("The wait for the job '" + name + "' could never end: " + reason);
    }
}
