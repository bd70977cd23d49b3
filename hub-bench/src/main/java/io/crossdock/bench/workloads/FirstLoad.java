package io.crossdock.bench.workloads;

import io.crossdock.bench.data.Products;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.peer.LoadRoutes;
import io.crossdock.bench.rig.Rig;
import java.util.List;

/** A large file is published, and its active half upserted into an empty table. */
final class FirstLoad implements Workload {
    @Override
    public String name() {
        return "first-load";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        int rows = effort.scaled(Publish.ROWS);
        Shop.Catalogue catalogue = Shop.Catalogue.write(rig, new Products(rows));
        Side hub = new Side("hub", rows, "rows", () -> hub(Shop.ofHub(rig), catalogue));
        Side peer = new Side("peer", rows, "rows", () -> peer(Shop.ofPeer(rig), catalogue));
        return List.of(new Race(effort).against(rows + " rows", hub, peer, 1));
    }

    private static Sample hub(Shop shop, Shop.Catalogue catalogue) throws Exception {
        Sample sample = shop.loadByHub(catalogue);
        shop.checkCount("inserted", catalogue.active().rows());
        shop.drop();
        return sample;
    }

    private static Sample peer(Shop shop, Shop.Catalogue catalogue) throws Exception {
        Sample sample = shop.loadByPeer(LoadRoutes.ALL, catalogue);
        shop.drop();
        return sample;
    }
}
