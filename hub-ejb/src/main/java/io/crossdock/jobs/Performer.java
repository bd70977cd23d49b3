package io.crossdock.jobs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Variables;
import io.crossdock.jobs.program.Controls;
import io.crossdock.jobs.program.Decisions;
import io.crossdock.jobs.program.Flow;
import io.crossdock.jobs.program.Progress;
import io.crossdock.jobs.program.TaskSpec;
import io.crossdock.jobs.tasks.Payloads;
import io.crossdock.jobs.tasks.Suspension;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.Tasks;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Outages;
import io.crossdock.platform.Refusal;
import io.crossdock.scheduling.Lease;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Carries out one task of any type. It changes nothing of the execution's own state. */
@ApplicationScoped
class Performer {
    private static final Logger LOG = Logger.getLogger(Performer.class.getName());
    private static final int MAX_STEPS = 10_000;
    private static final int MAX_TRIES = 5;

    /** A step that has begun, and where it stands. */
    record Turn(Execution execution, Lease lease, Flow flow, Progress progress, TaskSpec task, Steps.Begun step) {}

    @Inject
    Tasks tasks;

    @Inject
    Steps steps;

    @Inject
    Starts starts;

    @Inject
    Variables variables;

    @Inject
    StepRuns runs;

    @Inject
    Clock clock;

    Outcome perform(Turn turn) {
        if (turn.step().tries() > MAX_TRIES) {
            return new Outcome.Failed("It was cut short " + MAX_TRIES + " times, by a restart or a lost database");
        }
        if (turn.step().number() > MAX_STEPS) {
            return new Outcome.Terminated(new Controls.Terminate(
                    Controls.Ending.FAILED,
                    "An execution may run " + MAX_STEPS + " tasks, counting each turn of a loop",
                    null));
        }
        try {
            return carryOut(turn, new Values(turn.execution(), turn.progress(), steps, variables));
        } catch (Refusal refusal) {
            return new Outcome.Failed(refusal.getMessage());
        } catch (RuntimeException e) {
            if (e instanceof Lease.Lost || Outages.isOutage(e)) {
                throw e;
            }
            LOG.log(Level.WARNING, "A task of execution " + turn.execution().id() + " failed", e);
            return new Outcome.Failed("The hub met a fault; its log has the details, under execution "
                    + turn.execution().id());
        }
    }

    private Outcome carryOut(Turn turn, Values values) {
        TaskSpec task = turn.task();
        if (task.type() == TaskSpec.Type.SUB_WORKFLOW) {
            return runNamed(turn, tasks.named(task.label()), values);
        }
        ObjectNode input = task.type() == TaskSpec.Type.TERMINATE
                ? values.fillOutput(task.inputParameters())
                : values.fillInput(task.inputParameters());
        describe(turn, turn.execution().caller(), input);
        Flow flow = turn.flow();
        Progress progress = turn.progress();
        ObjectNode output = Json.MAPPER.createObjectNode();
        return switch (task.type()) {
            case SWITCH -> {
                String value = Decisions.caseOf(task, input);
                yield done(output.put("case", value), flow.intoCase(task, value, progress));
            }
            case DO_WHILE -> {
                int iteration = progress.iteration(task.taskReferenceName());
                yield done(
                        output.put("iteration", iteration),
                        Decisions.repeats(task, input, iteration)
                                ? flow.again(task, progress)
                                : flow.after(task, progress));
            }
            case SET_VARIABLE -> {
                Progress assigned = progress.with(input);
                Payloads.write(assigned.variables(), "The sum of the variables");
                yield done(output, flow.after(task, assigned));
            }
            case WAIT -> {
                Instant end = Documents.bind(input, Controls.Wait.class)
                        .end(turn.step().startedAt());
                yield end.isAfter(clock.instant())
                        ? new Outcome.Suspended(end)
                        : done(output, flow.after(task, progress));
            }
            default -> new Outcome.Terminated(Documents.bind(input, Controls.Terminate.class));
        };
    }

    private <I extends Record> Outcome runNamed(Turn turn, Task<I> task, Values values) {
        Execution execution = turn.execution();
        ObjectNode written = turn.task().inputParameters();
        Caller actor = written.has(TaskSpec.API_KEY)
                ? starts.holderOf(values.apiKey(written.get(TaskSpec.API_KEY)))
                : execution.caller();
        ObjectNode input = execution.isLoneTask()
                ? execution.input()
                : values.fillInput(
                                written.deepCopy().remove(task.codeParameters()).without(TaskSpec.API_KEY))
                        .setAll(written.deepCopy().retain(task.codeParameters()));
        describe(turn, actor, input);
        I bound = Documents.bind(input, task.inputType());
        Record output = runs.run(turn, actor, run -> task.run(bound, run));
        return output instanceof Suspension suspension
                ? new Outcome.Suspended(suspension.until())
                : done(output, turn.flow().after(turn.task(), turn.progress()));
    }

    private void describe(Turn turn, Caller actor, ObjectNode input) {
        steps.describe(turn.execution().id(), turn.step().number(), actor, Payloads.write(input, "The input"));
    }

    private static Outcome done(Object output, Progress next) {
        return new Outcome.Done(Payloads.write(output, "The output"), next);
    }
}
