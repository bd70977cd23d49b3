package io.crossdock.web.console.items;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.jobs.ExecutionView;
import io.crossdock.jobs.ExecutionViews;
import io.crossdock.jobs.Starts;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Link;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Runs a task that is usually over at once. If it is not, or if it fails, the user is shown its run. */
@ApplicationScoped
class QuickTasks {
    private static final long PATIENCE_SECONDS = 5;

    @Inject
    Starts starts;

    @Inject
    ExecutionViews executions;

    /** @param done is given the task's output */
    Answer run(Caller caller, String task, ObjectNode parameters, Function<JsonNode, Answer> done) {
        String id = Long.toString(starts.task(caller, task, parameters, null));
        ExecutionView run = executions
                .whenEnded(caller, id)
                .toCompletableFuture()
                .copy()
                .completeOnTimeout(executions.get(caller, id), PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        return run.status() == ExecutionView.State.COMPLETED && run.output() != null
                ? done.apply(run.output())
                : Answer.redirect(Link.to("jobs", "runs", id));
    }
}
