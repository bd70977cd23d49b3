package io.crossdock.jobs;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.events.Status;
import io.crossdock.jobs.reports.ExecutionReport;
import io.crossdock.jobs.reports.JsonReport;
import io.crossdock.jobs.reports.ReportPages;
import io.crossdock.jobs.reports.StepView;
import io.crossdock.jobs.reports.XmlReport;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.operations.Download;
import io.crossdock.platform.Json;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * Shows executions. Of a shared job's, the account that started it sees the status, error and output. The owner sees
 * how far it has come, and the content of only those tasks that ran as the owner.
 */
@ApplicationScoped
public class ExecutionViews {
    @Inject
    Jobs jobs;

    @Inject
    Steps steps;

    @Inject
    ReportPages pages;

    @Inject
    Watchers watchers;

    @Inject
    Sql sql;

    @Resource
    ManagedExecutorService threads;

    public ExecutionView get(Caller caller, String id) {
        Execution execution = visible(caller, id);
        return summary(caller, execution)
                .with(
                        isStarter(caller, execution) && !execution.isLoneTask() ? execution.input() : null,
                        isStarter(caller, execution) ? output(execution.id()) : null,
                        execution.ownerId() == caller.accountId() ? steps(caller, execution) : null);
    }

    /** Gives the execution when it has ended, or as it stands after an hour. No thread waits. */
    public CompletionStage<ExecutionView> whenEnded(Caller caller, String id) {
        return watchers.watch(visible(caller, id).id()).thenApplyAsync(ended -> get(caller, id), threads);
    }

    /** What the account started, newest first. Given a job, its executions; for its owner, those of every account. */
    public Page<ExecutionView> list(Caller caller, @Nullable String jobName, Paging paging) {
        caller.require(Permission.INSPECT);
        String order = " and x.id < ? order by x.id desc limit ?";
        List<ExecutionView> found = jobName == null
                ? where(caller, "x.account_id = ?" + order, caller.accountId(), paging.before(), paging.fetchSize())
                : where(
                        caller,
                        "x.job_id = ? and ? in (x.account_id, x.owner_id)" + order,
                        jobs.named(caller, jobName).id(),
                        caller.accountId(),
                        paging.before(),
                        paging.fetchSize());
        return paging.page(found, view -> Long.parseLong(view.id()));
    }

    /** @param accepted media types in order of preference */
    public Download report(Caller caller, String id, List<String> accepted) {
        Execution execution = visible(caller, id);
        ExecutionView view = summary(caller, execution);
        ExecutionReport report = new ExecutionReport(
                view.id(),
                view.name(),
                execution.isLoneTask() ? ExecutionReport.Scope.TASK : ExecutionReport.Scope.JOB,
                view.status().name(),
                view.error(),
                steps(caller, execution),
                step -> pages.lines(execution.id(), step));
        return accepted.stream()
                        .findFirst()
                        .filter(type -> type.endsWith("/xml"))
                        .isPresent()
                ? Download.of("application/xml", "report-" + view.id() + ".xml", out -> XmlReport.write(report, out))
                : Download.of(
                        "application/json", "report-" + view.id() + ".json", out -> JsonReport.write(report, out));
    }

    /** A page of what one step logged, of one type if given. */
    public Page<LogLine> lines(Caller caller, String id, String number, LogLine.@Nullable Type type, Paging paging) {
        Execution execution = visible(caller, id);
        StepView step = steps(caller, execution).stream()
                .filter(each -> Integer.toString(each.number()).equals(number))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("task", number));
        return paging.slice(
                Iterables.filter(pages.lines(execution.id(), step), line -> type == null || line.type() == type));
    }

    Execution visible(Caller caller, String id) {
        caller.require(Permission.INSPECT);
        return Texts.asId(id)
                .filter(number -> sql.exists(
                        "select from execution where id = ? and ? in (account_id, owner_id)",
                        number,
                        caller.accountId()))
                .map(number -> Execution.load(sql, number))
                .orElseThrow(() -> Refusal.notFound("execution", id));
    }

    /** @param clauses SQL on the execution {@code x}, from the condition on */
    List<ExecutionView> where(Caller caller, String clauses, Object... arguments) {
        return sql.list(
                """
                select x.id, x.name, x.title, x.account_id, x.error, x.ended_at, v.version, a.key, e.status, e.created_at
                from execution x join event e using (id) join account a on a.id = x.account_id left join job_version v on v.id = x.version_id
                where\s""" + clauses,
                row -> {
                    // A title or an error may quote the data of the account that started it.
                    boolean starter = row.getLong("account_id") == caller.accountId();
                    String name = row.getString("name");
                    return new ExecutionView(
                            row.getString("id"),
                            starter ? name : name.substring(name.indexOf(':') + 1),
                            starter ? row.getString("title") : null,
                            row.getObject("version", Integer.class),
                            row.getString("key"),
                            ExecutionView.State.of(Status.valueOf(row.getString("status"))),
                            starter ? row.getString("error") : null,
                            null,
                            null,
                            Sql.instant(row, "created_at"),
                            row.getObject("ended_at") == null ? null : Sql.instant(row, "ended_at"),
                            null);
                },
                arguments);
    }

    private ExecutionView summary(Caller caller, Execution execution) {
        return where(caller, "x.id = ?", execution.id()).get(0);
    }

    private List<StepView> steps(Caller caller, Execution execution) {
        if (execution.ownerId() != caller.accountId()) {
            return List.of();
        }
        return steps.list(execution.id()).stream()
                .map(step -> step.accountId() == caller.accountId() ? step : step.withoutContent())
                .toList();
    }

    private @Nullable JsonNode output(long id) {
        return sql.first(
                        "select output from execution where id = ? and output is not null",
                        row -> Json.read(row.getString(1), JsonNode.class),
                        id)
                .orElse(null);
    }

    private static boolean isStarter(Caller caller, Execution execution) {
        return execution.caller().accountId() == caller.accountId();
    }
}
