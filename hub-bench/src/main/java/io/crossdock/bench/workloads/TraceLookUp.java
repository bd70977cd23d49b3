package io.crossdock.bench.workloads;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.crossdock.bench.data.Products;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Figure;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Spread;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** The story of one key among a hundred large snapshots, of which a subscriber has had the first few. */
final class TraceLookUp implements Workload {
    private static final int PUBLICATIONS = 100;
    private static final int DELIVERED = 5;
    private static final int KEYS = 100;
    private static final int PAGE = 50;
    private static final double BOUND_SECONDS = 0.2;

    /** A look-up reads only the key's column, so the others would just make the preparation longer. */
    private static final List<String> COLUMNS = List.of("ean", "price", "active");

    private record Key(String ean, int line, boolean active) {}

    @Override
    public String name() {
        return "trace";
    }

    @Override
    public boolean isUsual() {
        return false;
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        int rows = effort.scaled(Publish.ROWS);
        String topic = fill(rig, new Products(rows));
        Hub hub = rig.hub();
        int warmUps = Math.min(effort.warmUps(), 1) * KEYS;
        int count = warmUps + KEYS * effort.passes();

        // No key is asked for twice, and the catalogue's continuation gives keys that were never published.
        List<Sample> present = new ArrayList<>();
        for (Key key : scattered(new Products(rows), count)) {
            present.add(hub.watch(() -> checkPresent(key, lookUp(hub, topic, key.ean()))));
        }
        List<Sample> absent = new ArrayList<>();
        for (String[] row : Iterables.skip(new Products(rows + count), rows)) {
            absent.add(hub.watch(() -> checkAbsent(lookUp(hub, topic, row[0]))));
        }
        String among = " keys among %d publications of %d records".formatted(PUBLICATIONS, rows);
        return List.of(
                finding("present" + among, present.subList(warmUps, count)),
                finding("absent" + among, absent.subList(warmUps, count)));
    }

    private static String fill(Rig rig, Products products) throws Exception {
        Hub hub = rig.hub();
        String topic = ProductFile.defineTopic(rig, COLUMNS);
        Shop.subscribe(rig, topic);
        List<Path> files = List.of(write(rig, products), write(rig, products.repriced()));
        for (int number = 1; number <= PUBLICATIONS; number++) {
            hub.rest().publish(topic, files.get(number % 2), "text/csv");
            if (number <= DELIVERED) {
                hub.awaitDelivery(topic, Duration.ofMillis(50));
            }
            if (number == DELIVERED) {
                hub.rest().post("/subscriptions/" + topic + "/pause");
            }
            if (number % 10 == 0) {
                System.out.println("  " + number + " published");
            }
        }
        hub.settle();
        return topic;
    }

    private static Path write(Rig rig, Iterable<String[]> products) throws Exception {
        int[] places = COLUMNS.stream().mapToInt(Products.COLUMNS::indexOf).toArray();
        Iterable<String> lines = Iterables.transform(
                products,
                row -> Arrays.stream(places).mapToObj(place -> row[place]).collect(Collectors.joining(",")));
        return Files.write(rig.file(rig.freshName()), Iterables.concat(List.of(String.join(",", COLUMNS)), lines));
    }

    private static List<Key> scattered(Products products, int count) {
        int step = Math.max(1, products.count() / count);
        List<Key> keys = new ArrayList<>();
        int line = 1;
        for (String[] row : products) {
            if (line++ % step == 0) {
                keys.add(new Key(row[0], line, Products.isActive(row)));
            }
        }
        Collections.shuffle(keys, new Random(1));
        return ImmutableList.copyOf(Iterables.limit(Iterables.cycle(keys), count));
    }

    private static JsonNode lookUp(Hub hub, String topic, String ean) throws IOException {
        return hub.rest().get("/topics/%s/trace?key=%s&limit=%d".formatted(topic, ean, PAGE));
    }

    private static void checkPresent(Key key, JsonNode story) {
        Check.equal("whether a key was read", true, story.required("read").asBoolean());
        Check.equal(
                "whether the shop has it",
                key.active(),
                story.requiredAt("/subscriptions/0/inTarget").asBoolean());
        Check.equal("the events that had it", PAGE, story.required("items").size());
        for (JsonNode sighting : story.required("items")) {
            Check.equal("its line", key.line(), sighting.path("line").asInt());
        }
    }

    private static void checkAbsent(JsonNode story) {
        Check.equal(
                "whether an absent key was read", false, story.required("read").asBoolean());
        Check.equal(
                "whether the shop has it",
                false,
                story.requiredAt("/subscriptions/0/inTarget").asBoolean());
        Check.equal("the events that had it", 0, story.required("items").size());
    }

    private static Finding finding(String name, List<Sample> lookUps) {
        Sample median = Sample.medianOf(lookUps);
        Sample worst = Collections.max(lookUps, Comparator.comparingDouble(Sample::seconds));
        return new Finding(
                name,
                Spread.of(lookUps, lookUp -> BOUND_SECONDS / lookUp.seconds()),
                List.of(
                        new Figure("median", median.seconds() * 1_000, "ms", median),
                        new Figure("worst", worst.seconds() * 1_000, "ms", worst)));
    }
}
