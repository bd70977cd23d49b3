package io.crossdock.jobs.builtin;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.jobs.ExecutionView;
import io.crossdock.jobs.ExecutionViews;
import io.crossdock.jobs.Job;
import io.crossdock.jobs.Jobs;
import io.crossdock.jobs.Starts;
import io.crossdock.jobs.Waits;
import io.crossdock.jobs.tasks.Metadata;
import io.crossdock.jobs.tasks.RequestBody;
import io.crossdock.jobs.tasks.Suspension;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts jobs, all or none, and may wait for them to end. */
@ApplicationScoped
class CreateExecutions implements Task<CreateExecutions.Parameters> {
    private static final int MAX_OPERATIONS = 1_000;

    record Parameters(
            RequestBody request,
            @JsonProperty("wait") boolean waits,
            WaitOptions waitOptions,
            @Nullable Boolean failOnError) {
        Parameters {
            waitOptions = requireNonNullElse(waitOptions, new WaitOptions(null, null, null));
        }

        boolean failsOnError() {
            return requireNonNullElse(waitOptions.failOnError(), requireNonNullElse(failOnError, true));
        }
    }

    /** @param pollingIntervalSeconds has no effect, since the wait ends when the other job does */
    record WaitOptions(
            @Nullable Integer pollingIntervalSeconds,
            @Nullable Integer timeoutSeconds,
            @Nullable Boolean failOnError) {
        WaitOptions {
            if (timeoutSeconds != null && timeoutSeconds < 1) {
                throw Refusal.invalid("timeoutSeconds must be above zero");
            }
        }

        int seconds() {
            return requireNonNullElse(timeoutSeconds, 3_600);
        }
    }

    record Operations(List<Operation> operations) {}

    record Operation(@Nullable String key, @Nullable List<JobLookup> lookups, Element element) {}

    record JobLookup(String taskName, String assign, String entityKey) {
        JobLookup {
            if (!FindJobs.NAME.equals(taskName) || !"element.jobId".equals(assign)) {
                throw Refusal.invalid("a lookup here has the taskName data-job-find, and assigns element.jobId");
            }
        }
    }

    record Element(
            @Nullable String jobId,
            @Nullable Info info,
            @Nullable ObjectNode input) {}

    record Info(@Nullable String title) {}

    record Started(List<Child> children, Instant deadline) {}

    record Child(@Nullable String key, String name, long id) {}

    record Answer(@Nullable String key, Summary response) {}

    /** All that a caller may know of another job's execution. */
    record Summary(
            String id,
            ExecutionView.State status,
            @Nullable String error,
            @Nullable JsonNode output) {}

    @Inject
    Jobs jobs;

    @Inject
    Starts starts;

    @Inject
    Waits waits;

    @Inject
    ExecutionViews views;

    @Inject
    Clock clock;

    @Override
    public String name() {
        return "data-job-execution-create";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters input, TaskRun run) {
        Started started = run.once(Started.class, () -> start(input, run));
        List<Answer> answers = new ArrayList<>();
        for (Child child : started.children()) {
            ExecutionView view = views.get(run.caller(), Long.toString(child.id()));
            if (input.waits() && view.status().isOpen()) {
                if (started.deadline().isAfter(clock.instant())) {
                    return new Suspension(started.deadline());
                }
                throw Refusal.conflict("The job '" + child.name() + "' did not end within "
                        + input.waitOptions().seconds() + " seconds");
            }
            if (input.waits() && input.failsOnError() && view.status() != ExecutionView.State.COMPLETED) {
                throw Refusal.conflict(
                        "The job '" + child.name() + "' ended as " + view.status() + ". " + view.error());
            }
            answers.add(new Answer(child.key(), new Summary(view.id(), view.status(), view.error(), view.output())));
        }
        return Found.of(answers);
    }

    private Started start(Parameters input, TaskRun run) {
        List<Operation> operations =
                input.request().read(run.files(), Operations.class).operations();
        if (operations.size() > MAX_OPERATIONS) {
            throw Refusal.tooLarge("One task may start " + MAX_OPERATIONS + " executions");
        }
        if (input.waits()) {
            waits.takeTurn();
        }
        List<Child> children = new ArrayList<>();
        for (Operation operation : operations) {
            Element element = operation.element();
            Job job = jobOf(operation, run.caller());
            String name = job.defined().name();
            long id = starts.job(
                    run,
                    job,
                    new Starts.Request(
                            requireNonNullElse(element.input(), Json.MAPPER.createObjectNode()),
                            element.info() == null ? null : element.info().title()));
            if (input.waits()) {
                waits.add(run.executionId(), id, name);
            }
            run.report()
                    .info(
                            "EXECUTION_CREATED",
                            "An execution was queued.",
                            Metadata.of("jobKey", name),
                            Metadata.of("executionId", id));
            children.add(new Child(operation.key(), name, id));
        }
        return new Started(
                children, clock.instant().plusSeconds(input.waitOptions().seconds()));
    }

    private Job jobOf(Operation operation, Caller caller) {
        List<JobLookup> lookups = requireNonNullElse(operation.lookups(), List.of());
        String id = operation.element().jobId();
        if (lookups.size() != (id == null ? 1 : 0)) {
            throw Refusal.invalid("An operation names its job by either element.jobId or one lookup");
        }
        return id == null ? jobs.named(caller, lookups.get(0).entityKey()) : jobs.withId(caller, id);
    }
}
