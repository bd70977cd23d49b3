package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.Reach;
import io.crossdock.platform.Lifecycle;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Keeps the sessions of deliveries that ended well, each for the next one of the same account with the same settings. */
@ApplicationScoped
public class SessionPool implements Chore {
    static final int MOST_IDLE = 32;
    static final Duration LONGEST_IDLE = Duration.ofSeconds(20);

    private static final Logger LOG = Logger.getLogger(SessionPool.class.getName());

    interface Use {
        /** Leaves no transaction open, unless it throws. */
        void of(Session session) throws SQLException;
    }

    private record Idle(Session session, Reach reach, Instant since) {}

    /** The latest first. */
    private final Deque<Idle> idle = new ArrayDeque<>();

    private boolean stopped;

    @Inject
    Clock clock;

    void lend(JdbcSettings settings, Reach reach, Use use) throws SQLException {
        Session session = aliveOrNew(settings, reach);
        boolean sound = false;
        try {
            use.of(session);
            sound = true;
        } finally {
            if (sound) {
                keep(new Idle(session, reach, clock.instant())).ifPresent(SessionPool::discard);
            } else {
                discard(session);
            }
        }
    }

    @Override
    public Duration period() {
        return Duration.ofSeconds(5);
    }

    @Override
    public void run() {
        Instant limit = clock.instant().minus(LONGEST_IDLE);
        discardAll(one -> one.since().isBefore(limit));
    }

    void stop(@Observes Lifecycle.Stopping stopping) {
        synchronized (this) {
            stopped = true;
        }
        discardAll(one -> true);
    }

    private Session aliveOrNew(JdbcSettings settings, Reach reach) throws SQLException {
        Optional<Session> kept = take(
                one -> one.reach().equals(reach) && one.session().settings().equals(settings));
        if (kept.isPresent() && kept.get().isAlive()) {
            return kept.get();
        }
        kept.ifPresent(SessionPool::discard);
        return Session.open(settings, reach);
    }

    /** Returns the session that there is no room for. */
    private synchronized Optional<Session> keep(Idle one) {
        idle.addFirst(one);
        return stopped || idle.size() > MOST_IDLE
                ? Optional.of(idle.removeLast().session())
                : Optional.empty();
    }

    private synchronized Optional<Session> take(Predicate<Idle> wanted) {
        Optional<Idle> found = idle.stream().filter(wanted).findFirst();
        found.ifPresent(idle::remove);
        return found.map(Idle::session);
    }

    private void discardAll(Predicate<Idle> unwanted) {
        for (Optional<Session> next = take(unwanted); next.isPresent(); next = take(unwanted)) {
            discard(next.get());
        }
    }

    private static void discard(Session session) {
        try {
            session.close();
        } catch (SQLException e) {
            LOG.log(Level.FINE, "A target's connection did not close in good order", e);
        }
    }
}
