package io.crossdock.delivery;

import io.crossdock.events.Event;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Deliveries that go to a subscriber together and end together, in position order.
 *
 * @param lead stands for them all: it is what a consumer pulls and acknowledges, and it holds the counts
 */
record Batch(Event lead, List<Event> members) {
    static Batch of(List<Event> members) {
        return new Batch(Collections.max(members, Comparator.comparingLong(Event::id)), members);
    }
}
