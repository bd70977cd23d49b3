package io.crossdock.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Json;

/** What a target gets in place of records when a publication says only "it is ready": a CloudEvent. */
public record Signal(
        String specversion,
        String type,
        String id,
        String source,
        String topic,
        String position,
        String event,
        String datacontenttype,
        JsonNode data) {
    public static Signal of(Delivery delivery) {
        return new Signal(
                "1.0",
                "io.crossdock.publication.ready",
                delivery.subscriber() + "-" + delivery.sequence(),
                "/topics/" + delivery.topic(),
                delivery.topic(),
                Long.toString(delivery.position()),
                delivery.eventId(),
                "application/json",
                delivery.attributes());
    }

    public byte[] toJson() {
        return Json.write(this).getBytes(UTF_8);
    }
}
