package io.crossdock.bench.workloads;

import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Ten million rows through a keyed full topic into a folder, in the usual heap, against one million. */
final class Scale implements Workload {
    @Override
    public String name() {
        return "scale";
    }

    @Override
    public boolean isUsual() {
        return false;
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        int rows = effort.scaled(Publish.ROWS);
        return List.of(new Race(effort).growth("file to folder", side(rig, 10 * rows), side(rig, rows)));
    }

    private static Side side(Rig rig, int rows) throws Exception {
        ProductFile file = ProductFile.write(rig, ProductFile.CSV, rows);
        return new Side(Integer.toString(rows), rows, "rows", () -> stream(rig, file));
    }

    private static Sample stream(Rig rig, ProductFile file) throws Exception {
        Hub hub = rig.hub();
        String name = ProductFile.defineTopic(rig);
        hub.rest().apply("""
                connections: {%1$s: {type: folder, path: %1$s}}
                subscriptions: {%1$s: {application: bench, topic: %1$s, connection: %1$s, plans: [{table: product, into: products.csv}]}}
                """.formatted(name));
        Sample sample = hub.time(() -> {
            file.publish(hub, name);
            hub.awaitDelivery(name, Duration.ofMillis(50));
        });
        Path delivered = hub.files().resolve(name).resolve("products.csv");
        Check.equal("the delivered file", file.content(), ProductFile.CSV.checksum(delivered));
        Files.delete(delivered);
        return sample;
    }
}
