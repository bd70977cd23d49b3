package io.crossdock.events;

import io.crossdock.platform.LogContext;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.Set;
import java.util.logging.Logger;

/** Logs the events that need somebody's attention. */
@ApplicationScoped
class TroubleLog {
    private static final Logger LOG = Logger.getLogger(TroubleLog.class.getName());
    private static final Set<Status> TROUBLES = EnumSet.of(Status.ERROR, Status.HELD, Status.COMPLETE_WITH_ERRORS);

    @Inject
    Transactions transactions;

    /** Without the reason, which may quote a record. */
    void log(@Observes StatusChanged change) {
        Event event = change.event();
        Status status = event.status();
        if (TROUBLES.contains(status)) {
            transactions.afterCommit(() -> LogContext.ofEvent(event.id(), () -> {
                LOG.warning(() -> "The " + event.type() + " event " + event.id() + " is " + status);
                return status;
            }));
        }
    }
}
