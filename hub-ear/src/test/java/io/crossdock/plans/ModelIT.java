package io.crossdock.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Json;
import io.crossdock.testing.PlanIT;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** After any sequence of publications, failures and reprocessing, a target holds what a simple model says. */
class ModelIT extends PlanIT {
    private static final int KEYS = 8;
    private static final int STEPS = 40;

    /** Price and stock by key, as the topic holds them. */
    private final Map<String, List<Integer>> model = new TreeMap<>();

    @ParameterizedTest
    @CsvSource({"full, all, 1", "full, latest, 2", "delta, all, 3", "delta, aggregated, 4"})
    void theTargetEndsAsTheModelSays(String type, String scope, long seed) {
        Random random = new Random(seed);
        topic(type);
        apply("publications: {$name-b: {application: $name, topic: $name}}");
        stockTable();
        plans(
                "{table: item, into: $name, condition: 'price > 0', removedItem: delete}",
                "retry: {attempts: 1}, scope: " + scope);
        publishSomething(type, random);

        for (int step = 1; step <= STEPS; step++) {
            switch (random.nextInt(10)) {
                case 0 ->
                    whileFailing(
                            "rename to " + name + "_away",
                            name + "_away rename to " + name,
                            () -> publishSomething(type, random));
                case 1 ->
                    whileFailing(
                            "add constraint picky check (stock % 2 = 0) not valid",
                            name + " drop constraint picky", () -> publishSomething(type, random));
                case 2 -> reprocessAny(random);
                case 3 -> {
                    order(name, "pause");
                    publishSomething(type, random);
                    reprocessAny(random);
                    publishSomething(type, random);
                    order(name, "resume");
                }
                default -> publishSomething(type, random);
            }
            if (step % 10 == 0) {
                mend();
                assertThat(rows("sku, price, stock")).as("after step " + step).isEqualTo(expected());
            }
        }
    }

    private void publishSomething(String type, Random random) {
        String supplier = random.nextBoolean() ? "A" : "B";
        boolean full = type.equals("full");
        if (full) {
            model.keySet().removeIf(key -> key.startsWith(supplier));
        }
        List<String> records = new ArrayList<>();
        for (int i = 0; i < KEYS; i++) {
            String key = supplier + i;
            if (random.nextInt(4) < (full ? 3 : 1)) {
                List<Integer> values = List.of(random.nextInt(3), random.nextInt(3));
                boolean onlyStock = !full && model.containsKey(key) && random.nextBoolean();
                model.put(key, onlyStock ? List.of(model.get(key).get(0), values.get(1)) : values);
                records.add("{'sku':'" + key + "'," + (onlyStock ? "" : "'price':" + values.get(0) + ",") + "'stock':"
                        + values.get(1) + "}");
            }
        }
        main.tryPublish(supplier.equals("A") ? name : name + "-b", "application/json", json(records.toString()))
                .expect(201);
    }

    private void whileFailing(String harm, String remedy, Runnable work) {
        awaitQuiet();
        target.execute("alter table " + name + " " + harm);
        work.run();
        awaitQuiet();
        target.execute("alter table " + remedy);
    }

    private void reprocessAny(Random random) {
        List<String> ended = ids("COMPLETE,COMPLETE_WITH_ERRORS,ERROR,DISCARDED");
        int pick = random.nextInt(1_000);
        if (!ended.isEmpty()) {
            main.post("/events/" + ended.get(pick % ended.size()) + "/reprocess");
        }
    }

    /** Does what an operator would, until nothing is owed. */
    private void mend() {
        await("nothing is left to mend").until(() -> {
            awaitQuiet();
            List<String> failed = ids("ERROR");
            List<String> held = ids("HELD");
            boolean owed = !main.get("/subscriptions/" + name + "/owed")
                    .ok()
                    .path("items")
                    .isEmpty();
            failed.forEach(id -> main.post("/events/" + id + "/reprocess"));
            held.forEach(id -> main.post("/events/" + id + "/approve"));
            if (owed) {
                advance(Duration.ofDays(1));
            }
            return failed.isEmpty()
                    && held.isEmpty()
                    && !owed
                    && ids("PENDING,PROCESSING").isEmpty();
        });
    }

    private void awaitQuiet() {
        await("the subscription rests").until(() -> {
            JsonNode view = subscription(name);
            return view.path("pending").asInt() == 0
                    || (view.hasNonNull("blockedBy") && ids("PROCESSING").isEmpty());
        });
    }

    private List<String> ids(String statuses) {
        return Json.column(
                main.get("/events?limit=1000&subscription=" + name + "&status=" + statuses)
                        .ok()
                        .path("items"),
                "id");
    }

    private String expected() {
        return model.entrySet().stream()
                .filter(entry -> entry.getValue().get(0) > 0)
                .map(entry -> entry.getKey() + " " + entry.getValue().get(0) + " "
                        + entry.getValue().get(1))
                .collect(Collectors.joining(", "));
    }
}
