package io.crossdock.delivery;

import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;

/** Wakes subscriptions whose next attempt is due. */
@ApplicationScoped
class RetryTimer implements Chore {
    @Inject
    Reminders reminders;

    @Inject
    Clock clock;

    @Override
    public Duration period() {
        return Duration.ofMillis(250);
    }

    @Override
    public void run() {
        reminders.wake("retry_at <= ?", clock.instant());
    }
}
