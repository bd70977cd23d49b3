package io.crossdock.publishing;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import java.util.List;

/** The subscribers of topics, as publishing sees them. */
public interface Audience {
    /** Creates the children of publications that were just released, in position order, while the topic is locked. */
    void announce(Catalog catalog, Topic topic, List<Event> released);

    /** Gives up the deliveries that still need a publication's data. */
    void abandon(long publicationEventId);
}
