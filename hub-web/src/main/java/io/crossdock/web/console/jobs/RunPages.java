package io.crossdock.web.console.jobs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.jobs.ExecutionActions;
import io.crossdock.jobs.ExecutionView;
import io.crossdock.jobs.ExecutionViews;
import io.crossdock.jobs.Outlooks;
import io.crossdock.jobs.Pipelines;
import io.crossdock.jobs.reports.StepView;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.platform.Page;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Runs: all of them, those that wait in pipelines, and one with its tasks and its report. */
@ApplicationScoped
public class RunPages implements Pages {
    /** A loop can make thousands, which the report has. */
    private static final int STEPS_SHOWN = 200;

    public record RunList(Page<ExecutionView> page, Link here) {}

    public record Queues(List<Pipelines.View> pipelines, boolean administers) {}

    public record RunPage(ExecutionView run, Caller caller, List<Outlooks.Upcoming> upcoming) {
        public List<StepView> steps() {
            return requireNonNullElse(run.tasks(), List.of());
        }

        public List<StepView> latestSteps() {
            return steps().subList(Math.max(0, steps().size() - STEPS_SHOWN), steps().size());
        }

        public long stepsEnded() {
            return steps().stream().filter(step -> step.endedAt() != null).count();
        }
    }

    public record Log(ExecutionView run, StepView step, Page<LogLine> lines, Form filter, Link here) {}

    @Inject
    ExecutionViews executions;

    @Inject
    ExecutionActions actions;

    @Inject
    Outlooks outlooks;

    @Inject
    Pipelines pipelines;

    @Override
    public void addTo(Routes routes) {
        routes.get(
                "/jobs/runs",
                visit -> Answer.page(
                        "Runs",
                        "jobs/runs",
                        new RunList(
                                executions.list(visit.caller(), visit.query("job"), visit.paging()), visit.here())));
        routes.get(
                "/jobs/pipelines",
                visit -> Answer.page(
                        "Pipelines",
                        "jobs/pipelines",
                        new Queues(
                                pipelines.list(visit.caller()), visit.caller().may(Permission.ADMINISTER))));
        routes.get("/jobs/runs/{id}", this::show);
        routes.get("/jobs/runs/{id}/tasks/{number}", this::log);
        routes.get(
                "/jobs/runs/{id}/report",
                visit -> Answer.file(executions.report(
                        visit.caller(),
                        visit.path("id"),
                        List.of("application/" + visit.form().value("format")))));
        routes.post("/jobs/runs/{id}/cancel", visit -> {
            actions.cancel(visit.caller(), visit.path("id"), null);
            return visit.back().saying("The run is cancelled.");
        });
        routes.post("/jobs/runs/{id}/retry", visit -> {
            actions.retry(visit.caller(), visit.path("id"), null);
            return Answer.redirect(Runs.link(visit.path("id"))).saying("It goes on from the task that failed.");
        });
    }

    private Answer show(Visit visit) {
        ExecutionView run = executions.get(visit.caller(), visit.path("id"));
        return Answer.page(
                "Run " + run.id(),
                "jobs/run",
                new RunPage(
                        run,
                        visit.caller(),
                        run.status() == ExecutionView.State.COMPLETED
                                ? List.of()
                                : outlooks.of(visit.caller(), run.id())));
    }

    private Answer log(Visit visit) {
        ExecutionView run = executions.get(visit.caller(), visit.path("id"));
        String number = visit.path("number");
        Page<LogLine> lines = executions.lines(
                visit.caller(),
                run.id(),
                number,
                visit.form().as("type", LogLine.Type.class).orElse(null),
                visit.paging());
        StepView step = requireNonNull(run.tasks()).stream()
                .filter(each -> Integer.toString(each.number()).equals(number))
                .findFirst()
                .orElseThrow();
        return Answer.page(step.reference(), "jobs/log", new Log(run, step, lines, visit.form(), visit.here()));
    }
}
