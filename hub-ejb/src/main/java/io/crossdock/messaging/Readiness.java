package io.crossdock.messaging;

import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Whether the hub can work: it has started, and reaches its database and its broker. */
@ApplicationScoped
public class Readiness {
    private static final Logger LOG = Logger.getLogger(Readiness.class.getName());

    @Inject
    Lifecycle lifecycle;

    @Inject
    Sql sql;

    @Inject
    Broker broker;

    public boolean isReady() {
        try {
            sql.number("select 1");
            broker.ping();
            return lifecycle.isRunning();
        } catch (IOException | RuntimeException e) {
            LOG.log(Level.FINE, "Not ready", e);
            return false;
        }
    }
}
