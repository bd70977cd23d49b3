package io.crossdock.messaging;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Outages;
import io.crossdock.platform.Pause;
import io.crossdock.platform.Places;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Hands wake-ups to their workers. One for an account that has its share of the sessions waits without holding any. */
@ApplicationScoped
class Turns {
    private static final Logger LOG = Logger.getLogger(Turns.class.getName());
    private static final Duration PASS_ON = Duration.ofMillis(200);

    @Inject
    Instance<Worker> all;

    @Inject
    Lifecycle lifecycle;

    @Inject
    WakeUps wakeUps;

    private final Map<Worker.Kind, Worker> workers = new EnumMap<>(Worker.Kind.class);
    private final Places sessions = new Places(Integer.parseInt(WorkBean.SESSIONS));
    private final SetMultimap<Long, WakeUp> waiting = LinkedHashMultimap.create();

    @PostConstruct
    void findWorkers() {
        all.forEach(worker -> workers.put(worker.kind(), worker));
    }

    void take(WakeUp wakeUp) {
        if (!begin(wakeUp)) {
            return;
        }
        WakeUp current = wakeUp;
        try {
            while (current != null) {
                work(current);
                current = nextOrEnd(wakeUp.accountId());
            }
        } finally {
            if (current != null) {
                sessions.giveBack(wakeUp.accountId());
            }
        }
    }

    private void work(WakeUp wakeUp) {
        try {
            if (lifecycle.isRunning()) {
                requireNonNull(workers.get(wakeUp.kind())).work(wakeUp.accountId(), wakeUp.definitionId());
            } else if (lifecycle.hasStarted()) {
                // A stopped node listens until its server ends, and must not swallow what the others could do.
                Pause.of(PASS_ON);
                wakeUps.send(wakeUp.kind(), wakeUp.accountId(), List.of(wakeUp.definitionId()));
            }
        } catch (RuntimeException e) {
            LOG.log(
                    Outages.isOutage(e) ? Level.FINE : Level.WARNING,
                    "Work was cut short; the sweeper will bring it back",
                    e);
        }
    }

    private synchronized boolean begin(WakeUp wakeUp) {
        if (sessions.take(wakeUp.accountId())) {
            return true;
        }
        waiting.put(wakeUp.accountId(), wakeUp);
        return false;
    }

    private synchronized @Nullable WakeUp nextOrEnd(long accountId) {
        Iterator<WakeUp> queue = waiting.get(accountId).iterator();
        if (!queue.hasNext()) {
            sessions.giveBack(accountId);
            return null;
        }
        WakeUp next = queue.next();
        queue.remove();
        return next;
    }
}
