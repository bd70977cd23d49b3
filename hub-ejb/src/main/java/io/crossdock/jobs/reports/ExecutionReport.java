package io.crossdock.jobs.reports;

import io.crossdock.jobs.tasks.LogLine;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a reader may know of an execution's steps. */
public record ExecutionReport(
        String id,
        String name,
        Scope scope,
        String status,
        @Nullable String error,
        List<StepView> steps,
        Function<StepView, Iterable<LogLine>> lines) {
    public enum Scope {
        JOB,
        TASK
    }
}
