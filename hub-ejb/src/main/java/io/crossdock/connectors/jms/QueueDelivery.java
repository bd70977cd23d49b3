package io.crossdock.connectors.jms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.PeekingIterator;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.ItemJson;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Request;
import io.crossdock.connectors.Signal;
import io.crossdock.connectors.Unanswering;
import io.crossdock.messaging.Broker;
import io.crossdock.platform.Json;
import io.crossdock.platform.TraceContext;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** One delivery to queues: a message for each batch of changes, one after the other. */
final class QueueDelivery {
    private static final int DEFAULT_SIZE = 500;
    private static final int FULL_CHARS = 1 << 20;
    /** The broker refuses a message whose properties do not fit its journal's buffer. */
    private static final int LONGEST_ATTRIBUTES = 16_384;

    private final Broker.Sender sender;
    private final Delivery delivery;

    QueueDelivery(Broker.Sender sender, Delivery delivery) {
        this.sender = sender;
        this.delivery = delivery;
    }

    void run() throws IOException {
        List<Delivery.Load> loads = delivery.loads();
        if (loads.isEmpty()) {
            signal();
        }
        for (Delivery.Load load : loads) {
            sendAll(load, load.writes());
        }
        for (Delivery.Load load : Lists.reverse(loads)) {
            sendAll(load, load.removals());
        }
    }

    private void signal() throws IOException {
        List<String> queues = delivery.plans().stream()
                .filter(plan -> plan.topic() == null || plan.topic().equals(delivery.topic()))
                .map(this::queue)
                .distinct()
                .toList();
        Map<String, String> properties =
                Map.of("operation", "signal", "topic", delivery.topic(), "contentType", "application/cloudevents+json");
        for (String queue : queues) {
            send(queue, "signal", properties, Json.write(Signal.of(delivery)));
        }
    }

    private void sendAll(Delivery.Load load, Iterable<Change> all) throws IOException {
        Layout layout = load.layout();
        ItemJson writer = new ItemJson(layout.shape());
        PeekingIterator<Change> changes = Iterators.peekingIterator(all.iterator());
        while (changes.hasNext()) {
            if (Unanswering.skips(layout, changes.peek())) {
                Change skipped = changes.next();
                load.settle(skipped, Unanswering.receipt(layout, skipped));
            } else {
                sendBatch(load, writer, changes);
            }
        }
    }

    private void sendBatch(Delivery.Load load, ItemJson writer, PeekingIterator<Change> changes) throws IOException {
        Layout layout = load.layout();
        Request request = layout.plan().request();
        int size = requireNonNullElse(request == null ? null : request.batchSize(), DEFAULT_SIZE);
        String operation = operation(changes.peek());
        List<Change> batch = new ArrayList<>();
        StringWriter body = new StringWriter();
        try (JsonGenerator json = Json.MAPPER.createGenerator(body)) {
            json.writeStartArray();
            while (batch.size() < size
                    && body.getBuffer().length() < FULL_CHARS
                    && changes.hasNext()
                    && operation(changes.peek()).equals(operation)) {
                Change change = changes.next();
                if (Unanswering.skips(layout, change)) {
                    load.settle(change, Unanswering.receipt(layout, change));
                } else {
                    writer.write(change.item(), json);
                    batch.add(change);
                }
            }
            json.writeEndArray();
        }
        Plan plan = layout.plan();
        // Places stay the same when a retry lacks the changes that were settled.
        String identity = Json.write(List.of(
                layout.topic(),
                requireNonNullElse(plan.name(), plan.table()),
                operation,
                batch.get(0).place()));
        Map<String, String> properties = Map.of(
                "operation",
                operation,
                "topic",
                layout.topic(),
                "table",
                plan.table(),
                "contentType",
                "application/json");
        send(queue(plan), identity, properties, body.toString());
        batch.forEach(change -> load.settle(change, Receipt.accepted(change)));
    }

    private void send(String queue, String identity, Map<String, String> own, String body) throws IOException {
        // It covers the body too: if the plan is edited between attempts, the same place starts another batch.
        String key = UUID.nameUUIDFromBytes(
                        (delivery.subscriber() + " " + delivery.sequence() + " " + identity + body).getBytes(UTF_8))
                .toString();
        Map<String, String> properties = new HashMap<>(own);
        properties.putAll(TraceContext.in(delivery.attributes()));
        properties.put("idempotencyKey", key);
        properties.put("subscription", delivery.subscription());
        properties.put("event", delivery.eventId());
        properties.put("position", Long.toString(delivery.position()));
        String attributes = Json.write(delivery.attributes());
        if (attributes.length() <= LONGEST_ATTRIBUTES) {
            properties.put("attributes", attributes);
        } else {
            properties.put("attributesOmitted", "too long; read them from the event");
        }
        delivery.attempt().confirm();
        sender.send(queue, key, properties, body);
    }

    private String queue(Plan plan) {
        return requireNonNullElse(plan.into(), delivery.subscription());
    }

    private static String operation(Change change) {
        return switch (change.kind()) {
            case CREATE, UNSURE, UPDATE -> "write";
            case DELETE -> "delete";
            case DISABLE -> "disable";
        };
    }
}
