package io.crossdock.jobs;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Cancels and retries executions. */
@ApplicationScoped
public class ExecutionActions {
    @Inject
    ExecutionViews views;

    @Inject
    Jobs jobs;

    @Inject
    Events events;

    @Inject
    Pipelines pipelines;

    @Inject
    Wakening wakening;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Audit audit;

    /** Open to the job's owner too, whose pipeline it holds. */
    public void cancel(Caller caller, String id, @Nullable String reason) {
        Execution execution = views.visible(caller, id);
        caller.require(Permission.OPERATE);
        String by = caller.accountId() == execution.caller().accountId() ? caller.name() : caller.account();
        transactions.run(() -> {
            Event event = events.lock(execution.id()).orElseThrow(() -> Refusal.notFound("execution", id));
            if (!event.status().isOpen()) {
                throw Refusal.conflict("Execution " + id + " has ended already");
            }
            events.move(event, Step.by(by, Status.DISCARDED, reason));
            audit.record(caller, Audit.Kind.EVENT, "cancelled", event.id(), reason);
        });
    }

    /** Goes on from the task that failed, with the same version and input, from the back of the pipeline's queue. */
    public void retry(Caller caller, String id, @Nullable String reason) {
        Execution execution = views.visible(caller, id);
        caller.require(Permission.OPERATE);
        if (caller.accountId() != execution.caller().accountId()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "Only the account that started an execution may retry it");
        }
        if (execution.progress() == null) {
            throw Refusal.conflict("Execution " + id + " never began, so it has no task to retry");
        }
        Long pipelineId = execution.isLoneTask()
                ? null
                : Long.valueOf(
                        jobs.withId(caller, String.valueOf(execution.jobId())).pipelineId());
        transactions.run(() -> {
            Event event = events.lock(execution.id()).orElseThrow(() -> Refusal.notFound("execution", id));
            if (event.status() != Status.ERROR) {
                throw Refusal.conflict("Execution " + id + " is " + ExecutionView.State.of(event.status())
                        + ", and only a failed one can be retried");
            }
            events.move(event, Step.by(caller.name(), Status.PENDING, requireNonNullElse(reason, "Retried")));
            sql.update(
                    "update execution set phase = 'QUEUED', pipeline_id = ?, turn = ?, ended_at = null, error = null, output = null where id = ?",
                    pipelineId,
                    pipelines.nextTurn(pipelineId),
                    event.id());
            wakening.wake(event.id());
            audit.record(caller, Audit.Kind.EVENT, "retried", event.id(), reason);
        });
    }
}
