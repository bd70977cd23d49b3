package io.crossdock.bench.workloads;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import io.crossdock.bench.data.Checksum;
import io.crossdock.bench.data.Products;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Figure;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.rig.Await;
import io.crossdock.bench.rig.Rest;
import io.crossdock.bench.rig.Rig;
import io.crossdock.bench.rig.Sql;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A supplier's items, sent and collected into a table ten times their number, against one SQL upsert of them. */
final class Exchange implements Workload {
    private static final int ITEMS = 1_000_000;
    private static final int CALLS = 5;
    private static final String OWN = "/item-tables/PRODUCTS";
    private static final String SHARED = "/item-tables/main:PRODUCTS";
    static final String TABLE = """
            itemTables:
              PRODUCTS:
                fields: {sku: identifier, ean: identifier, title: text, description: text, brand: text, category: text,
                  price: number, stock: number, active: text, weight: number, updated: text, url: text}
                partitions: [active, empty]
                sharedWith: {supplier: {}}
            """;
    private static final String PLAIN_TABLES = """
            create table staged (ean text, sku text, title text, description text, brand text, category text,
                price numeric, stock numeric, active text, weight numeric, updated text, url text);
            create table product (like staged)""";
    private static final String UPSERT = """
            insert into product select * from staged on conflict (sku) do update
            set (%s) = row(excluded.*)""".formatted(String.join(", ", Products.COLUMNS));

    private int items;
    private int passes;

    @Override
    public String name() {
        return "exchange";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        items = Math.max(100, effort.scaled(ITEMS) / 100 * 100);
        Rest owner = rig.hub().rest();
        String key = owner.post("/accounts", "{\"key\": \"supplier\"}")
                .path("apiKey")
                .asText();
        Rest supplier = rig.own(() -> owner.as(key));
        owner.apply(TABLE);
        Path catalogue = write(rig, new Products(items));
        Check.equal(
                "the owner's items",
                items,
                owner.upload(OWN + "/items", catalogue, "text/csv")
                        .path("created")
                        .asInt());
        Sql plain = rig.plainDatabase();
        plain.execute(PLAIN_TABLES);
        plain.load("product", catalogue);
        plain.execute("alter table product add primary key (sku); create index on product (ean)");
        Side hub = new Side("hub", items / 10, "items", () -> exchange(rig, owner, supplier));
        Side upsert = new Side("upsert", items / 10, "items", () -> upsert(rig, plain));
        Finding finding = new Race(effort).against(items / 10 + " into " + items, hub, upsert, 3);
        for (Map.Entry<String, String> list : lists(owner).entrySet()) {
            finding = finding.with(answerTime(rig, owner, list.getKey(), list.getValue()));
        }
        return List.of(finding);
    }

    /** What the console asks of a large table. */
    private Map<String, String> lists(Rest owner) throws IOException {
        long first = owner.get(OWN + "/items?limit=1").at("/items/0/id").asLong();
        String[] last = Iterables.getLast(new Products(items - 1));
        Map<String, String> lists = new LinkedHashMap<>();
        lists.put("count", OWN);
        lists.put("first page", OWN + "/items");
        lists.put("late page", OWN + "/items?cursor=" + (first + items - 100));
        lists.put("partition", OWN + "/items?partition=empty");
        lists.put("find EAN", OWN + "/items?search=" + last[0]);
        lists.put("find word", OWN + "/items?search=" + last[3].substring(0, last[3].indexOf(' ')));
        lists.put("find common", OWN + "/items?search=https");
        lists.put("find nothing", OWN + "/items?search=nothing-at-all");
        lists.put("find 3 chars", OWN + "/items?search=q-7");
        lists.put("find 2 chars", OWN + "/items?search=q-");
        lists.put("find outside", OWN + "/items?partition=empty&search=https");
        lists.put("history", OWN + "/items/" + (first + 9) + "/history");
        lists.put("suggestions", "/suggestions");
        lists.put("by status", "/suggestions?status=received");
        return lists;
    }

    private static Figure answerTime(Rig rig, Rest owner, String name, String path) throws Exception {
        List<Sample> calls = new ArrayList<>();
        for (int call = 0; call < CALLS; call++) {
            calls.add(rig.hub().watch(() -> owner.get(path)));
        }
        Sample median = Sample.medianOf(calls);
        return new Figure(name, 1_000 * median.seconds(), "ms", median);
    }

    /** Like autovacuum's, this work in the background must not fall into either side's time. */
    private static void awaitIndex(Rest party, String table) throws Exception {
        Await.until(
                "the search index",
                Duration.ofMillis(100),
                () -> !party.get(table).path("indexing").asBoolean());
    }

    private Sample exchange(Rig rig, Rest owner, Rest supplier) throws Exception {
        String mark = "pass-" + ++passes + "-";
        supplier.post(
                SHARED + "/delete", "{\"criteria\": {\"type\": \"search\", \"field\": \"sku\", \"value\": \"pass-\"}}");
        supplier.upload(SHARED + "/items", write(rig, offer(mark)), "text/csv");
        awaitIndex(owner, OWN);
        awaitIndex(supplier, SHARED);
        Sample time = rig.hub().time(() -> {
            supplier.post("/tasks/exchange-send-items", "{\"table\": \"main:PRODUCTS\"}");
            JsonNode counts = owner.post(
                            "/tasks/exchange-receive-items",
                            "{\"exist\": \"UPDATE\", \"matching\": {\"first\": \"ean\", \"second\": \"sku\"}}")
                    .path("output");
            Check.equal(
                    "the created and updated items",
                    List.of(items / 100, items / 100 * 9),
                    List.of(
                            counts.path("created").asInt(),
                            counts.path("updated").asInt()));
        });
        String changed = OWN + "/records?search=" + mark + "&field=" + String.join("&field=", Products.COLUMNS);
        Check.equal(
                "the collected items",
                Checksum.of(offer(mark)),
                owner.download(changed, "text/csv", ProductFile.CSV::checksum));
        awaitIndex(owner, OWN);
        return time;
    }

    private Sample upsert(Rig rig, Sql plain) throws Exception {
        String mark = "pass-" + ++passes + "-";
        plain.execute("truncate staged");
        plain.load("staged", write(rig, offer(mark)));
        Sample time = rig.timeInDatabase(() -> plain.execute(UPSERT));
        Check.equal(
                "the upserted rows",
                Checksum.of(offer(mark)),
                plain.csv("select * from product where description like '" + mark + "%'", ProductFile.CSV::checksum));
        return time;
    }

    /** Every tenth product, changed. One in ten of those has another EAN, so only its SKU matches, and one is new. */
    private Iterable<String[]> offer(String mark) {
        return () -> {
            AtomicInteger seen = new AtomicInteger();
            return Iterables.transform(
                            Iterables.filter(new Products(items), any -> seen.incrementAndGet() % 10 == 0), row -> {
                                int kind = seen.get() / 10 % 10;
                                row[0] = kind < 2 ? row[0] + mark : row[0];
                                row[1] = kind == 0 ? mark + row[1] : row[1];
                                row[3] = mark + row[3];
                                row[7] = Integer.toString(passes);
                                return row;
                            })
                    .iterator();
        };
    }

    private static Path write(Rig rig, Iterable<String[]> rows) throws Exception {
        Path path = rig.file(rig.freshName());
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
            ProductFile.CSV.write(rows, out);
        }
        return path;
    }
}
