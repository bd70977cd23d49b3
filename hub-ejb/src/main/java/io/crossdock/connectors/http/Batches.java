package io.crossdock.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.crossdock.connectors.Delivered;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Signal;
import io.crossdock.platform.Json;
import io.crossdock.records.Row;
import io.crossdock.records.json.JsonRows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** One delivery to a web service: each load as JSON arrays, one request after the other. */
final class Batches {
    static final int DEFAULT_SIZE = 500;

    private static final int FULL_BYTES = 8 * 1024 * 1024;
    /** Many servers refuse a request whose headers pass 8 KB. */
    private static final int LONGEST_ATTRIBUTES = 4_096;

    private static final Plan.Request DEFAULT_REQUEST = new Plan.Request(null, null, null);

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

    Delivered send() throws IOException {
        if (delivery.loads().isEmpty()) {
            signal();
        }
        long records = 0;
        for (Delivery.Load load : delivery.loads()) {
            records += send(load);
        }
        return new Delivered(records, 0);
    }

    private void signal() {
        Plan.Request request = delivery.plans().stream()
                .filter(plan -> delivery.topicOf(plan).equals(delivery.topic()))
                .findFirst()
                .map(Plan::request)
                .orElse(DEFAULT_REQUEST);
        Map<String, String> headers =
                Map.of("Content-Type", "application/cloudevents+json", "Crossdock-Topic", delivery.topic());
        call(request, headers, Signal.of(delivery).toJson());
    }

    private long send(Delivery.Load load) throws IOException {
        Plan.Request request = requireNonNullElse(load.plan().request(), DEFAULT_REQUEST);
        int size = requireNonNullElse(request.batchSize(), DEFAULT_SIZE);
        Map<String, String> headers = Map.of(
                "Content-Type", "application/json",
                "Crossdock-Topic", delivery.topicOf(load.plan()),
                "Crossdock-Table", Urls.encode(load.table().name()));
        JsonRows writer = new JsonRows(load.table());
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        long records = 0;
        for (Iterator<Row> rows = load.rows().iterator(); rows.hasNext(); body.reset()) {
            try (JsonGenerator json = Json.MAPPER.createGenerator(body)) {
                json.writeStartArray();
                for (int count = 0; count < size && body.size() < FULL_BYTES && rows.hasNext(); count++) {
                    writer.write(rows.next(), json);
                    records++;
                }
                json.writeEndArray();
            }
            call(request, headers, body.toByteArray());
        }
        return records;
    }

    private void call(Plan.Request request, Map<String, String> own, byte[] body) {
        Map<String, String> headers = new LinkedHashMap<>(common);
        headers.putAll(own);
        headers.put("Idempotency-Key", idempotencyKey(body));
        sent++;
        delivery.lease().confirm();
        service.send(methodOf(request), service.url(request.path()), headers, body);
    }

    static String methodOf(Plan.Request request) {
        return requireNonNullElse(request.method(), "POST").toUpperCase(Locale.ROOT);
    }

    /** Covers the body too: if the plan is edited between attempts, the same number is another batch. */
    private String idempotencyKey(byte[] body) {
        String batch =
                delivery.subscriber() + " " + delivery.sequence() + " " + sent + " " + UUID.nameUUIDFromBytes(body);
        return UUID.nameUUIDFromBytes(batch.getBytes(UTF_8)).toString();
    }
}
