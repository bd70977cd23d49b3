package io.crossdock.connectors;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.records.Row;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes the deliveries of one subscription. */
public final class Subscriber {
    public final UUID id = UUID.randomUUID();
    public Delivery.Lease lease = () -> {};
    public JsonNode attributes = Fixtures.json("{}");
    public String topic = "products";
    public long position = 7;

    public Delivery delivery(long sequence, Delivery.Load... loads) {
        return delivery(sequence, Stream.of(loads).map(Delivery.Load::plan).toList(), List.of(loads));
    }

    public Delivery delivery(long sequence, Plan plan, Row... rows) {
        return delivery(sequence, Fixtures.load(plan, Fixtures.ITEM, List.of(rows)));
    }

    public Delivery signal(long sequence, Plan plan) {
        return delivery(sequence, List.of(plan), List.of());
    }

    private Delivery delivery(long sequence, List<Plan> plans, List<Delivery.Load> loads) {
        return new Delivery(id, sequence, "e" + sequence, "shop", topic, position, attributes, plans, loads, lease);
    }
}
