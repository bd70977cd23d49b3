package io.crossdock.jobs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Variables;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.jobs.program.Controls;
import io.crossdock.jobs.program.Flow;
import io.crossdock.jobs.program.Program;
import io.crossdock.jobs.program.Progress;
import io.crossdock.jobs.program.TaskSpec;
import io.crossdock.jobs.reports.StepView;
import io.crossdock.jobs.tasks.Payloads;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Json;
import io.crossdock.platform.LogContext;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Lease;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Takes an execution from task to task, with a commit after each, until it waits or ends. */
@ApplicationScoped
class Engine implements Worker {
    private static final Logger LOG = Logger.getLogger(Engine.class.getName());

    private record Claim(Execution execution, Program program, Flow flow, Lease lease) {}

    @Inject
    Events events;

    @Inject
    Leases leases;

    @Inject
    Versions versions;

    @Inject
    Steps steps;

    @Inject
    Performer performer;

    @Inject
    Waits waits;

    @Inject
    Wakening wakening;

    @Inject
    Answers answers;

    @Inject
    Variables variables;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Override
    public Worker.Kind kind() {
        return Worker.Kind.EXECUTION;
    }

    @Override
    public void work(long accountId, long workKey) {
        long id = Execution.workKey(workKey);
        Optional<Claim> claim = transactions.call(() -> claim(id));
        if (claim.isEmpty()) {
            answers.giveIfOwed(id);
            return;
        }
        try {
            LogContext.ofEvent(id, () -> leases.holding(claim.get().lease(), () -> advance(claim.get())));
        } catch (Lease.Lost lost) {
            LOG.log(Level.FINE, "Execution {0} was cancelled or taken over", id);
        }
    }

    private Optional<Claim> claim(long id) {
        Optional<Event> event = events.lock(id).filter(found -> found.status().isOpen() && wakening.canGoOn(id));
        return event.flatMap(found -> leases.take(found.accountId(), Execution.workKey(id)))
                .map(lease -> {
                    Execution execution = Execution.load(sql, id);
                    Program program = execution.isLoneTask()
                            ? Program.of(execution.name())
                            : versions.program(requireNonNull(execution.versionId()));
                    if (event.get().status() == Status.PENDING) {
                        events.move(event.get(), Step.byHub(Status.PROCESSING, null));
                        event.get().countAttempt();
                        if (program.timeoutSeconds() > 0) {
                            event.get().expireAt(clock.instant().plusSeconds(program.timeoutSeconds()));
                        }
                    }
                    sql.update("update execution set phase = 'RUNNING', wake_at = null where id = ?", id);
                    return new Claim(execution, program, new Flow(program), lease);
                });
    }

    /** Returns where the execution stood at its last step. */
    private Progress advance(Claim claim) {
        Progress progress = requireNonNull(claim.execution().progress());
        while (progress.at() != null) {
            TaskSpec task = claim.flow().task(progress.at());
            Steps.Begun step = fenced(claim, event -> steps.begin(claim.execution(), task));
            Performer.Turn turn =
                    new Performer.Turn(claim.execution(), claim.lease(), claim.flow(), progress, task, step);
            Outcome outcome = performer.perform(turn);
            Optional<Progress> next = fenced(claim, event -> record(claim, event, turn, outcome));
            if (next.isEmpty()) {
                return progress;
            }
            progress = next.get();
        }
        Progress last = progress;
        return fenced(claim, event -> {
            complete(claim, event, last, null);
            return last;
        });
    }

    /** Returns where to go on, if anywhere. */
    private Optional<Progress> record(Claim claim, Event event, Performer.Turn turn, Outcome outcome) {
        long id = event.id();
        TaskSpec task = turn.task();
        if (outcome instanceof Outcome.Suspended suspended) {
            steps.suspend(id, turn.step().number());
            sql.update("update execution set phase = 'WAITING', wake_at = ? where id = ?", suspended.until(), id);
            leases.release(claim.lease());
            wakening.wake(id);
            return Optional.empty();
        }
        waits.clear(id);
        if (outcome instanceof Outcome.Done done) {
            steps.end(id, StepView.State.COMPLETED, done.output(), null);
            return Optional.of(save(id, done.next()));
        }
        if (outcome instanceof Outcome.Failed failed) {
            steps.end(id, StepView.State.FAILED, null, failed.reason());
            if (task.optional()) {
                return Optional.of(save(id, claim.flow().after(task, turn.progress())));
            }
            fail(
                    event,
                    claim.execution().isLoneTask()
                            ? failed.reason()
                            : "The task '" + task.taskReferenceName() + "' failed: " + failed.reason());
        } else if (outcome instanceof Outcome.Terminated terminated) {
            terminate(claim, event, turn, terminated.how());
        }
        return Optional.empty();
    }

    private void terminate(Claim claim, Event event, Performer.Turn turn, Controls.Terminate how) {
        if (how.terminationStatus() == Controls.Ending.COMPLETED) {
            steps.end(event.id(), StepView.State.COMPLETED, null, null);
            complete(claim, event, turn.progress(), how);
            return;
        }
        if (how.workflowOutput() != null) {
            sql.update(
                    "update execution set output = ? where id = ?",
                    how.workflowOutput().toString(),
                    event.id());
        }
        fail(
                event,
                requireNonNullElse(
                        how.terminationReason(), "The task '" + turn.task().taskReferenceName() + "' ended the job"));
    }

    private void complete(Claim claim, Event event, Progress progress, Controls.@Nullable Terminate early) {
        Execution execution = claim.execution();
        String output;
        try {
            JsonNode value = early != null && early.workflowOutput() != null
                    ? early.workflowOutput()
                    : execution.isLoneTask()
                            ? steps.result(
                                            event.id(),
                                            claim.program().tasks().get(0).taskReferenceName())
                                    .path("output")
                            : new Values(execution, progress, steps, variables)
                                    .fillOutput(claim.program().outputParameters());
            output = Payloads.write(value, "The output");
        } catch (Refusal refusal) {
            fail(event, "outputParameters: " + refusal.getMessage());
            return;
        }
        sql.update("update execution set output = ? where id = ?", output, event.id());
        events.move(event, Step.byHub(Status.COMPLETE, early == null ? null : early.terminationReason()));
    }

    private void fail(Event event, String reason) {
        events.move(event, Step.byHub(Status.ERROR, reason));
    }

    private Progress save(long id, Progress progress) {
        sql.update("update execution set progress = ? where id = ?", Json.write(progress), id);
        return progress;
    }

    /** Whatever ends an execution revokes its lease, so this does nothing for one that was cancelled or timed out. */
    private <T> T fenced(Claim claim, Function<Event, T> work) {
        return transactions.call(() -> {
            Event event = events.lock(claim.execution().id()).orElseThrow(Lease.Lost::new);
            leases.confirm(claim.lease());
            return work.apply(event);
        });
    }
}
