package io.crossdock.bench.workloads;

import io.crossdock.bench.data.ProductSql;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.peer.PublishRoute;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Peer;
import io.crossdock.bench.rig.Rig;
import java.util.List;

/** A large CSV file to a keyed full topic: parsed, type-checked and stored durably. */
final class Publish implements Workload {
    static final int ROWS = 1_000_000;

    /** What storing a file took. */
    record Stored(Sample time, long bytes) {}

    @Override
    public String name() {
        return "publish";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        ProductFile file = ProductFile.write(rig, ProductFile.CSV, effort.scaled(ROWS));
        Side hub = new Side("hub", file.rows(), "rows", () -> toHub(rig, file).time());
        Side peer = new Side(
                "peer", file.rows(), "rows", () -> toPeer(rig.peer(), file).time());
        return List.of(new Race(effort).against(file.rows() + " rows", hub, peer, 1));
    }

    static Stored toHub(Rig rig, ProductFile file) throws Exception {
        Hub hub = rig.hub();
        String topic = ProductFile.defineTopic(rig);
        long before = hub.databaseBytes();
        Sample time = hub.time(() -> file.publish(hub, topic));
        Check.equal(
                "the topic's records",
                file.content(),
                hub.rest().download("/topics/" + topic + "/records", "text/csv", ProductFile.CSV::checksum));
        return new Stored(time, hub.databaseBytes() - before);
    }

    static Stored toPeer(Peer peer, ProductFile file) throws Exception {
        peer.sql().execute(PublishRoute.TABLE);
        long before = peer.sql().bytes();
        Sample time =
                peer.time(() -> peer.call(PublishRoute.ENDPOINT, file.path().toString()));
        Check.equal(
                "the table's rows",
                file.content(),
                peer.sql().csv(ProductSql.asPublished("product"), ProductFile.CSV::checksum));
        Stored stored = new Stored(time, peer.sql().bytes() - before);
        peer.sql().execute("drop table product");
        return stored;
    }
}
