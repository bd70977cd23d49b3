package io.crossdock.monitoring;

import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;

/** Purges old closed alerts. One whose condition goes on is kept, or the condition would be raised again. */
@ApplicationScoped
class AlertRetention implements Chore {
    private static final Duration KEPT = Duration.ofDays(30);

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Override
    public Duration period() {
        return Duration.ofHours(1);
    }

    @Override
    public void run() {
        sql.update("""
                delete from alert where closed_at < ?
                and not exists (select from alert_subject where alert_id = alert.id and episode is not null)""", clock.instant().minus(KEPT));
    }
}
