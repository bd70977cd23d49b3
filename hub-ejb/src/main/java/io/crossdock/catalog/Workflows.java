package io.crossdock.catalog;

import static java.util.Objects.requireNonNull;

import io.crossdock.events.WorkflowCall;
import io.crossdock.messaging.Outbox;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Hands an event to its pre- or post-process, in the open transaction. */
@ApplicationScoped
public class Workflows {
    /** Fired for whoever runs jobs. */
    public record JobCalled(Catalog catalog, String job, long eventId, WorkflowCall call) {}

    @Inject
    Outbox outbox;

    @Inject
    jakarta.enterprise.event.Event<JobCalled> jobs;

    public void call(Catalog catalog, WorkflowSpec workflow, WorkflowCall call) {
        if (workflow.job() == null) {
            outbox.send(catalog.accountId(), catalog.account(), requireNonNull(workflow.queue()), call);
        } else {
            jobs.fire(new JobCalled(catalog, workflow.job(), Long.parseLong(call.eventId()), call));
        }
    }
}
