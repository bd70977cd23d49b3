package io.crossdock.jobs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import io.crossdock.accounts.Caller;
import io.crossdock.jobs.program.TaskSpec;
import io.crossdock.jobs.reports.ReportPages;
import io.crossdock.jobs.reports.StepView;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The record of each task that an execution comes to. Its last step is the only one that can be open. */
@ApplicationScoped
class Steps {
    private static final String OPEN = "status in ('RUNNING', 'WAITING')";

    record Begun(int number, int tries, Instant startedAt) {}

    @Inject
    Sql sql;

    @Inject
    ReportPages pages;

    @Inject
    Clock clock;

    /** Takes up the step that waited or was cut short, or else adds one. */
    Begun begin(Execution execution, TaskSpec task) {
        String returning = " returning number, tries, started_at";
        Sql.Mapper<Begun> begun = row -> new Begun(row.getInt(1), row.getInt(2), Sql.instant(row, "started_at"));
        Optional<Begun> resumed = sql.first(
                "update execution_step set tries = case status when 'WAITING' then 1 else tries + 1 end, status = 'RUNNING' where execution_id = ? and reference = ? and "
                        + OPEN + returning,
                begun,
                execution.id(),
                task.taskReferenceName());
        resumed.ifPresent(step -> pages.dropLoose(execution.id(), step.number()));
        return resumed.or(() -> sql.first(
                        """
                        insert into execution_step (execution_id, number, reference, task, account_id, status, tries, started_at)
                        select ?, coalesce(max(number), 0) + 1, ?, ?, ?, 'RUNNING', 1, ? from execution_step where execution_id = ?""" + returning,
                        begun,
                        execution.id(),
                        task.taskReferenceName(),
                        task.label(),
                        execution.caller().accountId(),
                        clock.instant(),
                        execution.id()))
                .orElseThrow();
    }

    void describe(long executionId, int number, Caller actor, String input) {
        sql.update(
                "update execution_step set account_id = ?, input = ? where execution_id = ? and number = ?",
                actor.accountId(),
                Texts.storable(input),
                executionId,
                number);
    }

    void suspend(long executionId, int number) {
        sql.update(
                "update execution_step set status = 'WAITING' where execution_id = ? and number = ?",
                executionId,
                number);
    }

    /** Ends the open step, if there is one. */
    void end(long executionId, StepView.State state, @Nullable String output, @Nullable String error) {
        sql.update(
                "update execution_step set status = ?, ended_at = ?, output = ?, error = ?, memo = null where execution_id = ? and "
                        + OPEN,
                state,
                clock.instant(),
                output,
                error == null ? null : Texts.storable(error),
                executionId);
    }

    Optional<String> memo(long executionId, int number) {
        return sql.first(
                "select memo from execution_step where execution_id = ? and number = ? and memo is not null",
                row -> row.getString(1),
                executionId,
                number);
    }

    void memorise(long executionId, int number, String memo) {
        sql.update(
                "update execution_step set memo = ? where execution_id = ? and number = ?", memo, executionId, number);
    }

    /** The status, output and error of a task's latest run, or null if it has not run. */
    JsonNode result(long executionId, String reference) {
        return sql.<JsonNode>first(
                        "select status, error, output from execution_step where execution_id = ? and reference = ? and ended_at is not null order by number desc limit 1",
                        row -> Json.MAPPER
                                .createObjectNode()
                                .put("status", row.getString(1))
                                .put("error", row.getString(2))
                                .set("output", Json.read(requireNonNullElse(row.getString(3), "null"), JsonNode.class)),
                        executionId,
                        reference)
                .orElse(NullNode.getInstance());
    }

    List<StepView> list(long executionId) {
        return sql.list(
                """
                select number, reference, task, account_id, status, started_at, ended_at, input, error,
                    (select sum(line_count) from report_page p where p.execution_id = s.execution_id and p.step = s.number) as lines
                from execution_step s where execution_id = ? order by number""",
                row -> new StepView(
                        row.getInt("number"),
                        row.getString("reference"),
                        row.getString("task"),
                        row.getLong("account_id"),
                        StepView.State.valueOf(row.getString("status")),
                        Sql.instant(row, "started_at"),
                        row.getObject("ended_at") == null ? null : Sql.instant(row, "ended_at"),
                        row.getString("input"),
                        row.getString("error"),
                        row.getLong("lines")),
                executionId);
    }
}
