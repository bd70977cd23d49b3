package io.crossdock.events;

import java.util.List;

/** What notifications and deadlines mean for one type of event. It is called in a transaction that has locked the events. */
public interface EventHandler {
    EventType type();

    /** Settles each notice. No two concern the same event. */
    void notified(List<Notice> notices);

    /** The event's deadline has passed; it must not be left with that deadline. */
    void expired(Event event);
}
