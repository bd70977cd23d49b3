package io.crossdock.events;

import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;

/** Ends waits that have gone on too long: open publications, workflows and pulls. */
@ApplicationScoped
public class Deadlines implements Chore {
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

    @Override
    public Duration period() {
        return Duration.ofSeconds(1);
    }

    @Override
    public void run() {
        for (long id : sql.numbers(
                "select id from event where deadline <= ? order by deadline limit 10000", clock.instant())) {
            transactions.run(
                    () -> events.where("id = ? and deadline <= ? for no key update skip locked", id, clock.instant())
                            .forEach(this::expire));
        }
    }

    private void expire(Event event) {
        handlers.stream().filter(handler -> handler.type() == event.type()).forEach(handler -> handler.expired(event));
    }
}
