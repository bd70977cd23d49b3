package io.crossdock.platform;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;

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

    private volatile boolean running;

    public boolean isRunning() {
        return running;
    }

    void start() {
        starting.fire(new Starting());
        running = true;
    }

    void stop() {
        running = false;
        stopping.fire(new Stopping());
    }
}
