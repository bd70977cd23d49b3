package io.crossdock.messaging;

import io.crossdock.platform.Helpers;
import io.crossdock.platform.Lifecycle;
import io.crossdock.scheduling.Chore;
import io.crossdock.scheduling.Leases;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedScheduledExecutorService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs every chore at its period, each on its own thread so that a long one delays no other. */
@ApplicationScoped
public class Sweeper {
    private static final Logger LOG = Logger.getLogger(Sweeper.class.getName());

    @Inject
    Instance<Chore> chores;

    @Inject
    Leases leases;

    @Resource
    ManagedScheduledExecutorService timer;

    @Inject
    Helpers workers;

    private final List<Routine> routines = new ArrayList<>();
    private final List<ScheduledFuture<?>> timers = new ArrayList<>();

    void start(@Observes Lifecycle.Starting starting) {
        for (Chore chore : chores) {
            Routine routine = new Routine(chore::run);
            routines.add(routine);
            repeat(routine, chore.period());
        }
        repeat(new Routine(leases::renewRunning), Leases.RENEWAL);
    }

    void stop(@Observes Lifecycle.Stopping stopping) {
        timers.forEach(running -> running.cancel(false));
    }

    /** Runs every chore now, and waits for them. */
    public void sweep() {
        for (Routine routine : routines) {
            routine.turn.acquireUninterruptibly();
            routine.runAndRelease();
        }
    }

    private void repeat(Routine routine, Duration period) {
        Runnable startIfIdle = () -> {
            if (routine.turn.tryAcquire()) {
                workers.execute(routine::runAndRelease);
            }
        };
        timers.add(timer.scheduleWithFixedDelay(
                startIfIdle, Math.min(period.toMillis(), 1_000), period.toMillis(), TimeUnit.MILLISECONDS));
    }

    private static final class Routine {
        private final Semaphore turn = new Semaphore(1, true);
        private final Runnable work;
        private boolean failing;

        Routine(Runnable work) {
            this.work = work;
        }

        void runAndRelease() {
            try {
                work.run();
                failing = false;
            } catch (RuntimeException e) {
                // An outage would otherwise fill the log.
                LOG.log(failing ? Level.FINE : Level.WARNING, "A chore failed, and will be tried again", e);
                failing = true;
            } finally {
                turn.release();
            }
        }
    }
}
