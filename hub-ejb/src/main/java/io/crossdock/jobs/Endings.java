package io.crossdock.jobs;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.events.Event;
import io.crossdock.events.EventHandler;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Notice;
import io.crossdock.events.Status;
import io.crossdock.events.StatusChanged;
import io.crossdock.events.Step;
import io.crossdock.jobs.reports.StepView;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;

/** What follows when an execution's event ends, whoever ends it: the engine, a deadline or an operator. */
@ApplicationScoped
class Endings implements EventHandler {
    @Inject
    Events events;

    @Inject
    Leases leases;

    @Inject
    Steps steps;

    @Inject
    Waits waits;

    @Inject
    Wakening wakening;

    @Inject
    Watchers watchers;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Override
    public EventType type() {
        return EventType.EXECUTION;
    }

    @Override
    public void notified(List<Notice> notices) {
        notices.forEach(
                notice -> notice.refuse(new Rejection(ErrorCode.CONTRADICTION, "An execution takes no notification")));
    }

    @Override
    public void expired(Event event) {
        events.move(event, Step.byHub(Status.ERROR, "The job ran past its timeoutSeconds"));
    }

    void changed(@Observes StatusChanged change) {
        Event event = change.event();
        if (event.type() != EventType.EXECUTION || event.status().isOpen()) {
            return;
        }
        long id = event.id();
        boolean cancelled = event.status() == Status.DISCARDED;
        String error = event.status().isSuccess()
                ? null
                : Texts.storable(requireNonNullElse(
                        change.step().message(),
                        (cancelled ? "Cancelled by " : "Ended by ")
                                + change.step().by()));
        // The lease comes first, as a task's own transaction may hold it.
        leases.revoke(Execution.workKey(id));
        int ended = sql.update(
                "update execution set phase = case when serves is null then 'ENDED' else 'ANSWERING' end, ended_at = ?, error = ? where id = ? and phase in "
                        + Execution.OPEN,
                event.updatedAt(),
                error,
                id);
        if (ended == 1) {
            steps.end(id, cancelled ? StepView.State.CANCELLED : StepView.State.FAILED, null, error);
            waits.clear(id);
            wakening.wakeFollowers(id);
            transactions.afterCommit(() -> watchers.ended(id));
        }
    }
}
