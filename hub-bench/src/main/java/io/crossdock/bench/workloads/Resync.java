package io.crossdock.bench.workloads;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import io.crossdock.bench.data.Products;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.peer.LoadRoutes;
import io.crossdock.bench.rig.Rig;
import java.util.Iterator;
import java.util.List;

/** After a first load, the file is published and delivered again. Each pass changes 1% of the prices, or changes them back. */
final class Resync implements Workload {
    @Override
    public String name() {
        return "resync";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        Products products = new Products(effort.scaled(Publish.ROWS));
        Shop.Catalogue first = Shop.Catalogue.write(rig, products);
        Shop.Catalogue second = Shop.Catalogue.write(rig, products.repriced());
        int changed = Iterables.size(Products.active(products.toReprice()));

        Shop ours = Shop.ofHub(rig);
        ours.loadByHub(first);
        Iterator<Shop.Catalogue> toHub = Iterators.cycle(second, first);
        Side hub = new Side("hub", products.count(), "rows", () -> {
            Sample sample = ours.loadByHub(toHub.next());
            ours.checkCount("updated", changed);
            return sample;
        });

        Shop theirs = Shop.ofPeer(rig);
        theirs.loadByPeer(LoadRoutes.ALL, first);
        Iterator<Shop.Catalogue> toPeer = Iterators.cycle(second, first);
        Side peer =
                new Side("peer", products.count(), "rows", () -> theirs.loadByPeer(LoadRoutes.CHANGED, toPeer.next()));
        return List.of(new Race(effort).against(products.count() + " rows", hub, peer, 1));
    }
}
