package io.crossdock.messaging;

import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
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
            // Opening a browser takes an answer from the broker, which a pooled connection alone does not prove.
            broker.use(context -> context.createBrowser(context.createQueue(WakeUps.QUEUE)));
            return lifecycle.isRunning();
        } catch (RuntimeException e) {
            LOG.log(Level.FINE, "Not ready", e);
            return false;
        }
    }
}
