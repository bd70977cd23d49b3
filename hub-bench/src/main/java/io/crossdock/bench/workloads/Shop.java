package io.crossdock.bench.workloads;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.bench.data.Checksum;
import io.crossdock.bench.data.ProductSql;
import io.crossdock.bench.data.Products;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.peer.LoadRoutes;
import io.crossdock.bench.peer.PublishRoute;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Peer;
import io.crossdock.bench.rig.Rig;
import io.crossdock.broker.Database;
import java.time.Duration;

/** A table in the target database that is to hold the active products, and the side that fills it. */
record Shop(Rig rig, String table) {
    private static final Duration INTERVAL = Duration.ofMillis(20);

    /** A file, with what a shop holds after it. */
    record Catalogue(ProductFile file, Checksum.Total active) {
        static Catalogue write(Rig rig, Iterable<String[]> products) throws Exception {
            return new Catalogue(
                    ProductFile.write(rig, ProductFile.CSV, products), Checksum.of(Products.active(products)));
        }
    }

    static Shop ofHub(Rig rig) throws Exception {
        return subscribe(rig, ProductFile.defineTopic(rig));
    }

    /** The table and its subscription get the topic's name. */
    static Shop subscribe(Rig rig, String topic) throws Exception {
        Shop shop = create(rig, topic);
        Database target = rig.target().database();
        rig.hub().rest().apply("""
                connections: {shop: {type: jdbc, url: "%2$s", user: "%3$s", password: "%4$s"}}
                subscriptions:
                  %1$s: {application: bench, topic: %1$s, connection: shop, plans: [{table: product, into: %1$s, condition: active}]}
                """.formatted(shop.table, target.url(), target.user(), target.password()));
        return shop;
    }

    static Shop ofPeer(Rig rig) throws Exception {
        return create(rig, LoadRoutes.TARGET_TABLE);
    }

    Sample loadByHub(Catalogue catalogue) throws Exception {
        Hub hub = rig.hub();
        Sample sample = hub.time(() -> {
            catalogue.file.publish(hub, table);
            hub.awaitDelivery(table, INTERVAL);
        });
        check(catalogue);
        return sample;
    }

    /** The peer keeps the last publication to compare the next with. Making room for that is not timed. */
    Sample loadByPeer(String route, Catalogue catalogue) throws Exception {
        Peer peer = rig.peer();
        peer.sql().execute(PublishRoute.TABLE);
        Sample sample = peer.time(() -> peer.call(route, catalogue.file.path().toString()));
        peer.sql().execute("drop table if exists previous; alter table product rename to previous");
        check(catalogue);
        return sample;
    }

    /** Checks how many records of the hub's last delivery have this outcome. */
    void checkCount(String outcome, long expected) throws Exception {
        JsonNode delivery = rig.hub().newestEvent(table);
        Check.equal(
                "the records " + outcome,
                expected,
                delivery.path("counts").path(outcome).asLong());
    }

    void drop() throws Exception {
        rig.target().execute("drop table " + table);
    }

    private static Shop create(Rig rig, String table) throws Exception {
        rig.target().execute("create table " + table + " (" + ProductSql.COLUMNS + ", primary key (ean))");
        return new Shop(rig, table);
    }

    private void check(Catalogue catalogue) throws Exception {
        Check.equal(
                "the shop's rows",
                catalogue.active,
                rig.target().csv(ProductSql.asPublished(table), ProductFile.CSV::checksum));
    }
}
