package io.crossdock.bench.workloads;

import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.peer.Batches;
import io.crossdock.bench.peer.KeyedRoute;
import io.crossdock.bench.peer.PublishRoute;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Marketplace;
import io.crossdock.bench.rig.Peer;
import io.crossdock.bench.rig.Rig;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Stored records are posted in batches, and the ids in the reversed replies are stored with their records. */
final class Keyed implements Workload {
    private static final Duration INTERVAL = Duration.ofMillis(5);

    @Override
    public String name() {
        return "keyed";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        ProductFile file = ProductFile.write(rig, ProductFile.CSV, effort.scaled(100_000));
        Marketplace market = rig.own(Marketplace::new);
        rig.peer().sql().execute(PublishRoute.TABLE);
        rig.peer().call(PublishRoute.ENDPOINT, file.path().toString());
        Side hub = new Side("hub", file.rows(), "records", () -> hub(rig, file, market));
        Side peer = new Side("peer", file.rows(), "records", () -> peer(rig.peer(), file, market));
        return List.of(new Race(effort).against(file.rows() + " records", hub, peer, 1));
    }

    private static Sample hub(Rig rig, ProductFile file, Marketplace market) throws Exception {
        Hub hub = rig.hub();
        String name = ProductFile.defineTopic(rig);
        hub.rest().apply("""
                connections: {market: {type: http, url: "%2$s"}}
                subscriptions:
                  %1$s:
                    application: bench
                    topic: %1$s
                    connection: market
                    when: manual
                    plans:
                      - table: product
                        request: {batchSize: %3$d, parallelism: %4$d}
                        response: {key: {ean: ean}, fields: {counterpart: id}}
                """.formatted(name, market.url(), KeyedRoute.BATCH, Batches.THREADS));
        file.publish(hub, name);
        Sample sample = hub.time(() -> {
            hub.rest().post("/subscriptions/" + name + "/run");
            hub.awaitDelivery(name, INTERVAL, () -> (long) market.requests() * KeyedRoute.BATCH >= file.rows());
        });
        Check.equal("what the hub sent", file.content(), market.take());
        Set<String> matched = new HashSet<>();
        hub.rest().forEach("/events/" + hub.newestEvent(name).path("id").asText() + "/traces", trace -> {
            String ean = trace.requiredAt("/key/0").asText();
            Check.equal(
                    "a counterpart",
                    Marketplace.idOf(ean),
                    trace.path("counterpart").asText());
            matched.add(ean);
        });
        Check.equal("records with their ids", file.rows(), (long) matched.size());
        return sample;
    }

    private static Sample peer(Peer peer, ProductFile file, Marketplace market) throws Exception {
        peer.sql().execute(KeyedRoute.TABLE);
        Sample sample = peer.time(() -> peer.call(KeyedRoute.ENDPOINT, market.url()));
        Check.equal("what the peer sent", file.content(), market.take());
        Check.equal(
                "records with their ids",
                file.rows(),
                peer.sql().number("select count(*) from counterpart where id = 'r-' || reverse(ean)"));
        peer.sql().execute("drop table counterpart");
        return sample;
    }
}
