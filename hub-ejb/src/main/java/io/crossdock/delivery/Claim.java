package io.crossdock.delivery;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.events.Event;
import io.crossdock.platform.Json;
import io.crossdock.platform.TraceContext;
import io.crossdock.scheduling.Lease;
import java.util.Map;

/**
 * One attempt at a batch. The subscriber and the events are copies from the transaction that claimed them.
 *
 * @param sources the publications that the batch passes on, by id
 */
record Claim(
        Lease lease,
        Catalog catalog,
        Defined<SubscriptionSpec> subscription,
        Subscriber subscriber,
        Batch batch,
        Map<Long, Event> sources) {
    /** Where publications disagree, the later one wins. */
    ObjectNode attributes() {
        ObjectNode attributes = Json.MAPPER.createObjectNode();
        sources.values().stream()
                .sorted(Queues.ORDER)
                .forEach(source -> TraceContext.overlay(attributes, source.attributes()));
        return attributes;
    }
}
