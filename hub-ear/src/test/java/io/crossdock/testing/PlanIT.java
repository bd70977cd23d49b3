package io.crossdock.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A test of plans that deliver the stock topic to a PostgreSQL table, which bears {@link #name} like the subscription. */
public abstract class PlanIT extends StockIT {
    protected final Sql target = hub.targetDatabase();

    protected final void table(String columns) {
        target.execute("create table " + name + " (" + columns + ")");
        apply("connections: {$name: {type: jdbc, url: '%s', user: %s, password: '%s'}}"
                .formatted(target.url(), target.user(), target.password()));
    }

    protected final void stockTable() {
        table("sku text primary key, price numeric, stock int");
    }

    /** Defines the subscription, with one plan of these further settings. */
    protected final void plan(String settings) {
        plans("{table: item, into: $name, " + settings + "}", "");
    }

    protected final void plans(String plans, String subscriptionSettings) {
        apply("subscriptions: {$name: {application: $name, topic: $name, connection: $name, plans: [" + plans + "], "
                + subscriptionSettings + "}}");
    }

    /** Publishes, and returns the delivery once it has ended. */
    protected final JsonNode deliver(String csv) {
        return ended(main.child(publish(csv), name));
    }

    /** The subscription's newest event, once it has ended. */
    protected final JsonNode newest() {
        return ended(main.get("/events?limit=1&subscription=" + name)
                .ok()
                .at("/items/0/id")
                .asText());
    }

    /** The target's rows, as "K1 10, K2 12". */
    protected final String rows(String columns) {
        return target.rows("select " + columns + " from " + name + " order by 1").stream()
                .map(row -> String.join(" ", row))
                .collect(Collectors.joining(", "));
    }

    /** The status and the counts that are not zero, as "COMPLETE updated=1". */
    protected static String summary(JsonNode delivery) {
        return delivery.path("status").asText()
                + delivery.path("counts")
                        .propertyStream()
                        .filter(count -> count.getValue().asLong() > 0)
                        .map(count -> " " + count)
                        .collect(Collectors.joining());
    }

    protected final JsonNode traces(JsonNode delivery, String query) {
        return main.get("/events/" + id(delivery) + "/traces?" + query).ok().path("items");
    }

    protected static String id(JsonNode event) {
        return event.path("id").asText();
    }

    /** A snapshot of K0 to K(count - 1). */
    protected static String catalogue(int count, int price) {
        return IntStream.range(0, count)
                .mapToObj(i -> "K" + i + "," + price + "," + i + "\n")
                .collect(Collectors.joining("", "sku,price,stock\n", ""));
    }
}
