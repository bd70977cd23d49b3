package io.crossdock.monitoring;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import io.crossdock.events.Event;
import io.crossdock.events.History;
import java.util.List;

/** What alerts need from an event's history. */
final class Histories {
    private Histories() {}

    /** To call an old error by another name is no new error. */
    static boolean wasOnlyRenamed(Event event) {
        List<History.Entry> entries = event.history();
        return entries.size() > 1 && entries.get(entries.size() - 2).status() == event.status();
    }

    /** The event's status, and the last word on why. */
    static String describe(Event event) {
        String reason = Iterables.getLast(event.history()).message();
        return "Event " + event.id() + " is "
                + requireNonNullElse(event.statusName(), event.status().name()) + (reason == null ? "" : ": " + reason);
    }
}
