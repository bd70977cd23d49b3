package io.crossdock.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** A test around one topic of stock levels, whose application, topic and publication all bear {@link #name}. */
public abstract class StockIT extends HubIT {
    protected static final String FIELDS =
            "{sku: text, price: {type: decimal, optional: true}, stock: {type: integer, optional: true}}";

    /** A subscription and the web service that it delivers to. */
    protected record Shop(String name, WebService service) {
        public List<String> column(String field) {
            return Json.column(service.records(), field);
        }
    }

    protected final void topic(String type) {
        topic(type, "", "");
    }

    /** The settings are further entries of a YAML flow mapping. */
    protected final void topic(String type, String topicSettings, String publicationSettings) {
        apply("""
                applications: {$name: {}}
                topics: {$name: {type: %s, tables: {item: {key: [sku], fields: %s}}, %s}}
                publications: {$name: {application: $name, topic: $name, %s}}
                """.formatted(type, FIELDS, topicSettings, publicationSettings));
    }

    protected final Shop shop() {
        return shop("");
    }

    protected final Shop shop(String settings) {
        Shop shop = new Shop(unique("s"), webService());
        apply("""
                connections: {%1$s: {type: http, url: "%2$s"}}
                subscriptions: {%1$s: {application: $name, topic: $name, connection: %1$s, %3$s}}
                """.formatted(shop.name(), shop.service().url(), settings));
        return shop;
    }

    protected final String puller(String settings) {
        String subscription = unique("s");
        apply("subscriptions: {%s: {application: $name, topic: $name, when: pull, %s}}"
                .formatted(subscription, settings));
        return subscription;
    }

    protected static String price(int value) {
        return "sku,price\nK1," + value + "\n";
    }

    protected final String publish(String csv) {
        return publish(name, csv);
    }

    /** Publishes, and returns the id of the shop's child event. */
    protected final String publishFor(Shop shop, String csv) {
        return main.child(publish(csv), shop.name());
    }

    protected final String status(String id) {
        return main.status(id);
    }

    protected final String endStatus(String id) {
        return ended(id).path("status").asText();
    }

    protected final List<String> messages(String id) {
        return Json.column(event(id).path("history"), "message");
    }

    protected final JsonNode order(String subscription, String action) {
        return main.post("/subscriptions/" + subscription + "/" + action).ok();
    }

    protected final JsonNode subscription(String subscription) {
        return main.get("/subscriptions/" + subscription).ok();
    }

    protected final String state() {
        return main.get("/topics/" + name + "/records").text();
    }

    /** JSON written with single quotes. */
    protected static String json(String text) {
        return text.replace('\'', '"');
    }
}
