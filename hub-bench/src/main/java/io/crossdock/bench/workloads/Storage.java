package io.crossdock.bench.workloads;

import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Figure;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Spread;
import io.crossdock.bench.rig.Rig;
import java.nio.file.Files;
import java.util.List;

/** How much the file of {@link Publish} makes each database grow. Sizes do not vary, so one pass is enough. */
final class Storage implements Workload {
    @Override
    public String name() {
        return "storage";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        ProductFile file = ProductFile.write(rig, ProductFile.CSV, effort.scaled(Publish.ROWS));
        Publish.Stored hub = Publish.toHub(rig, file);
        Publish.Stored peer = Publish.toPeer(rig.peer(), file);
        double ratio = (double) peer.bytes() / hub.bytes();
        return List.of(new Finding(
                "%d rows, %d MB as CSV".formatted(file.rows(), Files.size(file.path()) / 1_000_000),
                new Spread(ratio, ratio, ratio),
                List.of(megabytes("hub", hub), megabytes("peer", peer))));
    }

    private static Figure megabytes(String side, Publish.Stored stored) {
        return new Figure(side, stored.bytes() / 1e6, "MB", stored.time());
    }
}
