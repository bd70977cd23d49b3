package io.crossdock.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.security.MessageDigest;

/** Tells the features when the hub starts and stops. */
@ApplicationScoped
public class Lifecycle {
    /** Fired once the database is migrated. */
    public record Starting() {}

    public record Stopping() {}

    @Inject
    Event<Starting> starting;

    @Inject
    Event<Stopping> stopping;

    private volatile boolean started;
    private volatile boolean stopped;

    public boolean isRunning() {
        return started && !stopped;
    }

    public boolean hasStarted() {
        return started;
    }

    /** Ends this node's work ahead of its server, for whoever has the node's key to that. */
    public void stop(String key) {
        if (Settings.find("HUB_STOP_KEY")
                .filter(known -> MessageDigest.isEqual(known.getBytes(UTF_8), key.getBytes(UTF_8)))
                .isEmpty()) {
            throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "Send HUB_STOP_KEY as 'Authorization: Bearer KEY'");
        }
        stop();
    }

    void start() {
        starting.fire(new Starting());
        started = true;
    }

    synchronized void stop() {
        if (!stopped) {
            stopped = true;
            stopping.fire(new Stopping());
        }
    }
}
