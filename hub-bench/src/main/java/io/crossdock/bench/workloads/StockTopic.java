package io.crossdock.bench.workloads;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.rig.Rest;
import io.crossdock.bench.rig.Rig;
import io.crossdock.bench.rig.WebService;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A new keyed delta topic whose publications hold one small record each. Its publication has the same name. */
record StockTopic(Rest rest, String name) {
    static StockTopic define(Rig rig) throws Exception {
        StockTopic topic = new StockTopic(rig.hub().rest(), rig.freshName());
        topic.rest.apply("""
                applications: {bench: {}}
                topics: {%1$s: {tables: {stock: {key: [item], fields: {item: integer, quantity: integer}}}}}
                publications: {%1$s: {application: bench, topic: %1$s}}
                """.formatted(topic.name));
        return topic;
    }

    /** Adds subscriptions with these settings, in YAML's flow style, and returns their names. */
    List<String> subscribe(int count, String url, String settings) throws IOException {
        List<String> names = IntStream.range(0, count)
                .mapToObj(number -> name + "-" + number)
                .toList();
        rest.apply("connections: {service: {type: http, url: \"" + url + "\"}}\nsubscriptions:\n"
                + names.stream()
                        .map(subscription -> "  %s: {application: bench, topic: %s, connection: service, %s}\n"
                                .formatted(subscription, name, settings))
                        .collect(Collectors.joining()));
        return names;
    }

    /** Returns the id of an event that has its data and waits for its notification. */
    String open(int item) throws IOException {
        String id = rest.post("/publications/" + name + "/start").path("id").asText();
        rest.sendCsv("PUT", "/events/" + id + "/parts/1", csv(item));
        return id;
    }

    String publish(int item) throws IOException {
        return rest.sendCsv("POST", "/publications/" + name + "/publish", csv(item))
                .path("id")
                .asText();
    }

    /** The released events after this position. */
    JsonNode releasedAfter(int position, int limit) throws IOException {
        return rest.get("/topics/%s/publications?cursor=%d&limit=%d".formatted(name, position, limit))
                .path("items");
    }

    long pending(String subscription) throws IOException {
        return rest.get("/subscriptions/" + subscription).required("pending").asLong();
    }

    static int itemOf(WebService.Arrival arrival) {
        return arrival.row().required("item").asInt();
    }

    static void checkEachCameOnce(int count, List<WebService.Arrival> arrivals) {
        int[] items = arrivals.stream().mapToInt(StockTopic::itemOf).sorted().toArray();
        Check.equal(
                "whether each record came once",
                true,
                Arrays.equals(IntStream.range(0, count).toArray(), items));
    }

    private static String csv(int item) {
        return "item,quantity\n" + item + ",1\n";
    }
}
