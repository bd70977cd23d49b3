package io.crossdock.events;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Chore;
import io.crossdock.scheduling.Round;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends waits that have gone on too long: open publications, workflows and pulls. */
@ApplicationScoped
public class Deadlines implements Chore {
    /** An answer that came in time while the hub or its database was away is still on its queue, and goes first. */
    private static final Duration CATCHING_UP = Duration.ofMinutes(1);

    @Inject
    Sql sql;

    @Inject
    Events events;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    @Inject
    Instance<EventHandler> handlers;

    /** Null at the start, and while the database is away. */
    private volatile @Nullable Instant workingSince;

    @Override
    public Duration period() {
        return Duration.ofSeconds(1);
    }

    @Override
    public void run() {
        Instant now = clock.instant();
        Instant since = requireNonNullElse(workingSince, now);
        workingSince = null;
        List<Long> due = sql.numbers(
                "select id from event where deadline > ? and deadline <= ? order by deadline limit 10000",
                now.isBefore(since.plus(CATCHING_UP)) ? since : Instant.EPOCH,
                now);
        workingSince = since;
        Round.over(
                due,
                id -> transactions.run(
                        () -> events.where("id = ? and deadline <= ? for no key update skip locked", id, now)
                                .forEach(this::expire)));
    }

    private void expire(Event event) {
        handlers.stream().filter(handler -> handler.type() == event.type()).forEach(handler -> handler.expired(event));
    }
}
