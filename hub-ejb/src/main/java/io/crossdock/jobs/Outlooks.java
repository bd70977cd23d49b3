package io.crossdock.jobs;

import io.crossdock.accounts.Caller;
import io.crossdock.jobs.reports.StepView;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What an execution has still before it. */
@ApplicationScoped
public class Outlooks {
    public record Upcoming(String reference, String task) {}

    @Inject
    ExecutionViews views;

    @Inject
    Versions versions;

    @Inject
    Steps steps;

    /** The job's outermost tasks that it has not come to. Only the job's owner is told. */
    public List<Upcoming> of(Caller caller, String id) {
        Execution execution = views.visible(caller, id);
        if (execution.versionId() == null || execution.ownerId() != caller.accountId()) {
            return List.of();
        }
        Set<String> begun =
                steps.list(execution.id()).stream().map(StepView::reference).collect(Collectors.toSet());
        return versions.program(execution.versionId()).tasks().stream()
                .filter(task -> !begun.contains(task.taskReferenceName()))
                .map(task -> new Upcoming(task.taskReferenceName(), task.label()))
                .toList();
    }
}
