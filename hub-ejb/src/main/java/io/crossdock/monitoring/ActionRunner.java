package io.crossdock.monitoring;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.platform.Refusal;
import io.crossdock.scheduling.Chore;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs each due action on its own thread. No server or account gets all the threads, so a dead one delays no other. */
@ApplicationScoped
class ActionRunner implements Chore {
    private static final Logger LOG = Logger.getLogger(ActionRunner.class.getName());
    private static final int PER_SERVER = 4;
    private static final int PER_ACCOUNT = 32;
    private static final int PER_NODE = 96;

    @Inject
    OwedActions owed;

    @Inject
    Announcer announcer;

    @Inject
    Catalogs catalogs;

    @Resource
    ManagedExecutorService workers;

    /** Guarded by this, so that a renewal never overwrites the result of an attempt. */
    private final List<OwedAction> running = new ArrayList<>();

    @Override
    public Duration period() {
        return Duration.ofSeconds(1);
    }

    @Override
    public synchronized void run() {
        running.forEach(owed::renew);
        for (OwedAction action : owed.due(PER_SERVER)) {
            if (hasRoomFor(action) && owed.claim(action)) {
                workers.execute(() -> attempt(action));
                running.add(action);
            }
        }
    }

    private boolean hasRoomFor(OwedAction action) {
        return running.size() < PER_NODE
                && running.stream().noneMatch(other -> other.id() == action.id())
                && running.stream()
                                .filter(other -> other.accountId() == action.accountId())
                                .count()
                        < PER_ACCOUNT
                && running.stream().filter(action::sharesServerWith).count() < PER_SERVER;
    }

    private void attempt(OwedAction action) {
        Runnable result;
        try {
            result = carryOut(action);
        } finally {
            forget(action);
        }
        try {
            result.run();
        } catch (RuntimeException e) {
            LOG.log(
                    Level.WARNING,
                    "An action of alert " + action.alertId()
                            + " will be repeated, since its result could not be stored",
                    e);
        }
    }

    /** Returns what stores the result. */
    private Runnable carryOut(OwedAction action) {
        try {
            Catalog catalog = catalogs.of(action.accountId());
            if (!Monitors.of(catalog).tells(action.recipient())) {
                return () -> owed.cancel(action);
            }
            announcer.announce(catalog, action.alertId(), action.recipient());
            return () -> owed.sent(action);
        } catch (ConnectorFailure | Refusal e) {
            return () -> owed.failed(action, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            LOG.log(Level.WARNING, "An action of alert " + action.alertId() + " failed", e);
            return () -> owed.failed(action, "The hub failed; its log says why");
        }
    }

    private synchronized void forget(OwedAction action) {
        running.remove(action);
    }
}
