package io.crossdock.bench.workloads;

import com.google.common.collect.Iterables;
import io.crossdock.bench.data.Products;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Rest;
import io.crossdock.bench.rig.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A hub that has been busy: many events, a large snapshot with its delivery, and a large item table with suggestions.
 *
 * @param pages those that no link leads to, or that a link leads to only for a small case
 */
record BusyHub(Rest supplier, List<String> pages) {
    private static final int SUBSCRIPTIONS = 10;

    static BusyHub fill(Rig rig, int events, int items) throws Exception {
        Hub hub = rig.hub();
        Rest rest = hub.rest();
        String key =
                rest.post("/accounts", "{\"key\": \"supplier\"}").path("apiKey").asText();
        Rest supplier = rig.own(() -> rest.as(key));
        List<String> pages = new ArrayList<>(events(hub, events));
        pages.addAll(products(rig, supplier, items));
        rest.sendJson(
                "POST",
                "/jobs",
                Map.of(
                        "schema",
                        "1.0",
                        "key",
                        "collect",
                        "title",
                        "Collect",
                        "tasks",
                        List.of(Map.of(
                                "name",
                                "exchange-receive-items",
                                "taskReferenceName",
                                "collect",
                                "type",
                                "SUB_WORKFLOW",
                                "inputParameters",
                                Map.of("exist", "SUGGEST", "matching", Map.of("first", "ean"))))));
        Check.equal(
                "the collecting job",
                "COMPLETED",
                rest.post("/jobs/collect/executions?wait=true").path("status").asText());
        hub.database().execute("analyze");
        return new BusyHub(supplier, pages);
    }

    private static List<String> events(Hub hub, int count) throws Exception {
        hub.rest()
                .apply("""
                applications: {bench: {}}
                statuses: {Checked: {behavesAs: complete}}
                topics: {stock: {tables: {stock: {fields: {item: integer}}}}}
                publications: {stock: {application: bench, topic: stock}}
                monitors: {backlog: {topic: stock, backlogAge: 1s}}
                subscriptions:
                """
                        + IntStream.range(0, SUBSCRIPTIONS)
                                .mapToObj(number ->
                                        "  store-" + number + ": {application: bench, topic: stock, when: pull}\n")
                                .collect(Collectors.joining()));
        String first = hub.rest()
                .sendCsv("POST", "/publications/stock/publish", "item\n1\n")
                .path("id")
                .asText();
        copy(hub, first, count / (SUBSCRIPTIONS + 1) + 1);
        Check.equal(
                "whether the events are stored", true, hub.database().number("select count(*) from event") >= count);
        String behind = hub.rest()
                .get("/events/" + (Long.parseLong(first) + 1))
                .path("subscription")
                .asText();
        return Stream.concat(
                        Stream.of(
                                        "status=ERROR,COMPLETE_WITH_ERRORS,HELD",
                                        "status=Checked",
                                        "type=WAIT_TIMEOUT",
                                        "type=SUBSCRIPTION",
                                        "type=EXECUTION",
                                        "topic=stock",
                                        "cursor=" + count / 2)
                                .map(filter -> "/console/events?" + filter),
                        Stream.of(
                                "/console/setup/subscriptions/" + behind,
                                "/console/events/owed/" + behind,
                                "/console/admin/audit?kind=USER",
                                "/console/admin/audit?by=nobody"))
                .toList();
    }

    /** Copies one real publication and its deliveries. The first subscription consumes nothing, and one event in 1,000 fails. */
    private static void copy(Hub hub, String publication, int times) throws Exception {
        hub.database().execute("""
            create temporary table original as select * from event where %1$s in (id, parent_id) order by id;
            insert into event (id, parent_id, source_id, position, status, account_id, definition_id, topic_id, created_at, updated_at, type, manifest, counts, history)
            select id + n * %3$d, parent_id + n * %3$d, source_id + n * %3$d, position + n,
                case when parent_id is null or id = %1$s + 1 then status when n %% 1000 = 0 then 'COMPLETE_WITH_ERRORS' else 'COMPLETE' end,
                account_id, definition_id, topic_id, created_at, updated_at, type, manifest, counts, history
            from generate_series(1::bigint, %2$d) n, lateral (select * from original where n > 0 offset 0) each;
            create temporary view copy as select * from event where id > %1$s + %3$d - 1;
            update event set status = 'COMPLETE', status_name = 'Checked' where id = %1$s + 2;
            update topic set position = (select max(position) from copy) where id = (select min(topic_id) from copy);
            select setval('event_id', max(id)) from copy;
            insert into traffic_mark (definition_id, through)
                select definition_id, max(id) from copy where parent_id is not null group by 1
                union all select topic_id, max(position) from copy group by 1
                on conflict (definition_id) do update set through = excluded.through;
            insert into traffic select id, date_trunc('minute', now()) - n * interval '1 minute', 9, 9, 90, 0, 90, 0, 900, 20
                from account, generate_series(1, 7 * 24 * 60) n on conflict do nothing;
            insert into audit_entry (account_id, at, actor, kind, action, subject)
                select account_id, created_at, 'admin', 'EVENT', 'approved', id from copy where parent_id is null""".formatted(publication, times, SUBSCRIPTIONS + 1));
    }

    private static List<String> products(Rig rig, Rest supplier, int rows) throws Exception {
        Hub hub = rig.hub();
        String topic = ProductFile.defineTopic(rig);
        hub.rest().apply("""
                connections: {outbox: {type: folder, path: outbox}}
                subscriptions: {shop: {application: bench, topic: %s, connection: outbox, plans: [{table: product, into: products.csv}]}}
                """.formatted(topic));
        hub.rest().apply(Exchange.TABLE);
        Path catalogue = ProductFile.write(rig, ProductFile.CSV, rows).path();
        String publication = hub.rest().publish(topic, catalogue, "text/csv");
        hub.rest().upload("/item-tables/PRODUCTS/items", catalogue, "text/csv");
        hub.awaitDelivery("shop", Duration.ofMillis(200));
        supplier.upload(
                "/item-tables/main:PRODUCTS/items",
                ProductFile.write(rig, ProductFile.CSV, new Products(rows / 10).repriced())
                        .path(),
                "text/csv");
        supplier.post("/tasks/exchange-send-items", "{\"table\": \"main:PRODUCTS\"}");

        String[] last = Iterables.getLast(new Products(rows));
        String delivery =
                "/console/events/" + hub.newestEvent("shop").path("id").asText();
        return List.of(
                "/console/events/" + publication,
                "/console/events/" + publication + "/data/rows",
                delivery,
                delivery + "/data/rows",
                delivery + "/traces/rows",
                delivery + "/traces/rows?key=" + last[0],
                delivery + "/traces/rows?outcome=FAILED",
                "/console/find?key=" + last[0],
                "/console/find?key=never-published",
                "/console/items/PRODUCTS?search=zq",
                "/console/items/PRODUCTS?search=" + last[1],
                "/console/items/PRODUCTS?search=no-item-has-this");
    }
}
