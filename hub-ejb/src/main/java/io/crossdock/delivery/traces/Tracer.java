package io.crossdock.delivery.traces;

import io.crossdock.catalog.Topic;

/** Takes the outcomes of records. */
public interface Tracer {
    void trace(Topic topic, Trace trace);
}
