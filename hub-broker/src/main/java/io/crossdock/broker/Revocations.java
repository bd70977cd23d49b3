package io.crossdock.broker;

import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.apache.activemq.artemis.api.core.ActiveMQSecurityException;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.ServerSession;
import org.apache.activemq.artemis.utils.ActiveMQThreadFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends the connections of revoked keys: the broker checks a consumer only when it is opened. */
final class Revocations {
    private static final Logger LOG = LoggerFactory.getLogger(Revocations.class);

    private final ApiKeys keys;
    private final ActiveMQServer server;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(
            new ActiveMQThreadFactory("key-revocations", true, Revocations.class.getClassLoader()));
    private final ScheduledFuture<?> checks;
    private boolean databaseAway;

    Revocations(ApiKeys keys, ActiveMQServer server) {
        this.keys = keys;
        this.server = server;
        this.checks = timer.scheduleWithFixedDelay(this::check, 1, 1, TimeUnit.SECONDS);
    }

    void stop() {
        checks.cancel(false);
        timer.shutdown();
        try {
            keys.disconnect();
        } catch (SQLException e) {
            LOG.warn("The broker's database connection did not close", e);
        }
    }

    private void check() {
        try {
            // Listed first, so that the key of each session is known by the time of the check.
            List<ServerSession> sessions = List.copyOf(server.getSessions());
            Set<Long> valid = keys.recheck();
            databaseAway = false;
            sessions.stream().filter(session -> isRevoked(session, valid)).forEach(Revocations::end);
        } catch (SQLException e) {
            if (!databaseAway) {
                LOG.warn("Keys that were last seen valid stay so until the database is back: {}", e.getMessage());
            }
            databaseAway = true;
        } catch (RuntimeException e) {
            LOG.error("The check for revoked keys failed, and will be repeated", e);
        }
    }

    private static boolean isRevoked(ServerSession session, Set<Long> valid) {
        return ApiKey.idOf(session).filter(id -> !valid.contains(id)).isPresent();
    }

    private static void end(ServerSession session) {
        session.getRemotingConnection().fail(new ActiveMQSecurityException("The API key was revoked"));
    }
}
