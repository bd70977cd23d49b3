package io.crossdock.connectors;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.records.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes the deliveries of one subscription. */
public final class Subscriber {
    public final UUID id = UUID.randomUUID();
    /** The exchanges that targets have handed in. */
    public final List<Exchange> kept = new ArrayList<>();
    /** The oddities that targets have reported. */
    public final List<String> reported = new ArrayList<>();
    /** What confirms the attempts of the deliveries that are made from now on. */
    public Runnable lease = () -> {};

    public JsonNode attributes = Fixtures.json("{}");
    public String topic = "products";
    public long position = 7;
    public int attemptNumber = 1;

    public Delivery delivery(long sequence, Delivery.Load... loads) {
        return delivery(
                sequence, Stream.of(loads).map(load -> load.layout().plan()).toList(), List.of(loads));
    }

    /** Creates these items. */
    public Delivery delivery(long sequence, Plan plan, Row... rows) {
        return delivery(sequence, Fixtures.load(plan, Fixtures.ITEM, List.of(rows)));
    }

    public Delivery signal(long sequence, Plan plan) {
        return delivery(sequence, List.of(plan), List.of());
    }

    private Delivery delivery(long sequence, List<Plan> plans, List<Delivery.Load> loads) {
        Runnable confirmation = lease;
        Delivery.Attempt attempt = new Delivery.Attempt() {
            @Override
            public int number() {
                return attemptNumber;
            }

            @Override
            public void confirm() {
                confirmation.run();
            }

            @Override
            public void keep(Exchange failed) {
                kept.add(failed);
            }

            @Override
            public void report(String message) {
                reported.add(message);
            }
        };
        return new Delivery(id, sequence, "e" + sequence, "shop", topic, position, attributes, plans, loads, attempt);
    }
}
