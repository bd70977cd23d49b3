package io.crossdock.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Request;
import io.crossdock.connectors.Signal;
import io.crossdock.platform.Json;
import io.crossdock.records.json.JsonRows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** One delivery to a web service: each load as JSON arrays, one request after the other. */
final class Batches {
    static final int DEFAULT_SIZE = 500;

    private static final int FULL_BYTES = 8 * 1024 * 1024;
    /** Many servers refuse a request whose headers pass 8 KB. */
    private static final int LONGEST_ATTRIBUTES = 4_096;

    private static final Request DEFAULT_REQUEST = new Request(null, null, null);

    private final WebService service;
    private final Delivery delivery;
    private final Map<String, String> common = new LinkedHashMap<>();
    private long sent;

    Batches(WebService service, Delivery delivery) throws IOException {
        this.service = service;
        this.delivery = delivery;
        common.put("Crossdock-Subscription", delivery.subscription());
        common.put("Crossdock-Event", delivery.eventId());
        common.put("Crossdock-Position", Long.toString(delivery.position()));
        String attributes = Json.MAPPER
                .writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(delivery.attributes())
                .replace("\u007f", "\\u007F");
        if (attributes.length() <= LONGEST_ATTRIBUTES) {
            common.put("Crossdock-Attributes", attributes);
        } else {
            common.put("Crossdock-Attributes-Omitted", "too long; read them from the event");
        }
    }

    void send() throws IOException {
        if (delivery.loads().isEmpty()) {
            signal();
        }
        for (Delivery.Load load : delivery.loads()) {
            send(load, load.writes());
            send(load, load.removals());
        }
    }

    private void signal() {
        Request request = delivery.plans().stream()
                .filter(plan -> plan.topic() == null || plan.topic().equals(delivery.topic()))
                .findFirst()
                .map(plan -> plan.request())
                .orElse(DEFAULT_REQUEST);
        Map<String, String> headers =
                Map.of("Content-Type", "application/cloudevents+json", "Crossdock-Topic", delivery.topic());
        call(request, headers, Signal.of(delivery).toJson());
    }

    private void send(Delivery.Load load, Iterable<Change> changes) throws IOException {
        Request request = requireNonNullElse(load.layout().plan().request(), DEFAULT_REQUEST);
        int size = requireNonNullElse(request.batchSize(), DEFAULT_SIZE);
        Map<String, String> headers = Map.of(
                "Content-Type", "application/json",
                "Crossdock-Topic", load.layout().topic(),
                "Crossdock-Table", Urls.encode(load.layout().shape().table().name()));
        JsonRows writer = new JsonRows(load.layout().shape().table());
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        List<Change> batch = new ArrayList<>();
        for (Iterator<Change> rows = changes.iterator(); rows.hasNext(); body.reset()) {
            try (JsonGenerator json = Json.MAPPER.createGenerator(body)) {
                json.writeStartArray();
                for (int count = 0; count < size && body.size() < FULL_BYTES && rows.hasNext(); count++) {
                    batch.add(rows.next());
                    writer.write(batch.get(count).item().row(), json);
                }
                json.writeEndArray();
            }
            call(request, headers, body.toByteArray());
            batch.forEach(change -> load.settle(change, Receipt.accepted(change)));
            batch.clear();
        }
    }

    private void call(Request request, Map<String, String> own, byte[] body) {
        Map<String, String> headers = new LinkedHashMap<>(common);
        headers.putAll(own);
        headers.put("Idempotency-Key", idempotencyKey(body));
        sent++;
        delivery.attempt().confirm();
        service.send(methodOf(request), service.url(request.path()), headers, body);
    }

    static String methodOf(Request request) {
        return requireNonNullElse(request.method(), "POST").toUpperCase(Locale.ROOT);
    }

    /** Covers the body too: if the plan is edited between attempts, the same number is another batch. */
    private String idempotencyKey(byte[] body) {
        String batch =
                delivery.subscriber() + " " + delivery.sequence() + " " + sent + " " + UUID.nameUUIDFromBytes(body);
        return UUID.nameUUIDFromBytes(batch.getBytes(UTF_8)).toString();
    }
}
