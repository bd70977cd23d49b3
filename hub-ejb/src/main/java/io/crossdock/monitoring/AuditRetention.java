package io.crossdock.monitoring;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Sessions;
import io.crossdock.platform.Durations;
import io.crossdock.platform.Settings;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

/** Purges old entries of the audit log, and what is left of past logins. */
@ApplicationScoped
class AuditRetention implements Chore {
    private final Duration retention =
            Durations.parse(Settings.find("HUB_AUDIT_RETENTION").orElse("400d"));

    @Inject
    Audit audit;

    @Inject
    Sessions sessions;

    @Override
    public Duration period() {
        return Duration.ofHours(1);
    }

    @Override
    public void run() {
        audit.purge(retention);
        sessions.purge();
    }
}
