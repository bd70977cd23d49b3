package io.crossdock.jobs;

import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Wakes the executions that can go on. It looks after the commit, so of two transactions that together free an
 * execution, the later one sees both. As a chore, it ends timed waits and repeats what was lost.
 */
@ApplicationScoped
class Wakening implements Chore {
    /** Holds for the execution {@code x} at the time that is the first argument. */
    private static final String CAN_GO_ON = """
            x.phase <> 'ENDED' and case x.phase
                when 'QUEUED' then x.pipeline_id is null
                    or x.turn = (select min(turn) from execution where pipeline_id = x.pipeline_id and phase in %1$s)
                when 'WAITING' then x.wake_at <= ? or (
                    select bool_and(coalesce(a.phase, 'ENDED') not in %1$s)
                    from execution_wait w left join execution a on a.id = w.awaited_id where w.execution_id = x.id)
                else true end""".formatted(Execution.OPEN);

    @Inject
    Sql sql;

    @Inject
    WakeUps wakeUps;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    boolean canGoOn(long id) {
        return sql.exists("select from execution x where " + CAN_GO_ON + " and x.id = ?", clock.instant(), id);
    }

    void wake(long id) {
        transactions.afterCommit(() -> wakeWhere("x.id = ?", id));
    }

    /** For an execution that has ended: itself, the next in its pipeline, and those that wait for it. */
    void wakeFollowers(long id) {
        transactions.afterCommit(() -> wakeWhere("""
                x.id in (
                    select ?::bigint
                    union all select execution_id from execution_wait where awaited_id = ?
                    union all (select id from execution where pipeline_id = (select pipeline_id from execution where id = ?)
                        and phase in %s order by turn limit 1))""".formatted(Execution.OPEN), id, id, id));
    }

    @Override
    public Duration period() {
        return Duration.ofMillis(500);
    }

    @Override
    public void run() {
        wakeWhere("not exists (select from lease where definition_id = -x.id and held_until > ?)", clock.instant());
    }

    private void wakeWhere(String condition, Object... arguments) {
        Object[] all =
                Stream.concat(Stream.of(clock.instant()), Stream.of(arguments)).toArray();
        sql.list(
                        "select x.account_id, x.id from execution x where " + CAN_GO_ON + " and " + condition,
                        row -> Map.entry(row.getLong(1), row.getLong(2)),
                        all)
                .forEach(found -> wakeUps.send(
                        Worker.Kind.EXECUTION, found.getKey(), List.of(Execution.workKey(found.getValue()))));
    }
}
