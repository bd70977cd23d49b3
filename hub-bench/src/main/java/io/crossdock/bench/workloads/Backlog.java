package io.crossdock.bench.workloads;

import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.rig.Await;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Rig;
import io.crossdock.bench.rig.WebService;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Running a subscription's pending events to a web service must take time linear in their number. */
final class Backlog implements Workload {
    private static final Duration INTERVAL = Duration.ofMillis(5);

    @Override
    public String name() {
        return "backlog";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        WebService service = rig.own(WebService::new);
        int small = effort.scaled(1_000);
        List<Finding> findings = new ArrayList<>();
        for (String scope : List.of("all", "aggregated")) {
            IntFunction<Side> side = count ->
                    new Side(Integer.toString(count), count, "events", () -> deliver(rig, service, scope, count));
            findings.add(new Race(effort).growth("scope " + scope, side.apply(10 * small), side.apply(small)));
        }
        return findings;
    }

    private static Sample deliver(Rig rig, WebService service, String scope, int count) throws Exception {
        Hub hub = rig.hub();
        StockTopic topic = StockTopic.define(rig);
        String subscription = topic.subscribe(1, service.url(), "when: manual, scope: " + scope)
                .get(0);
        hub.rest().repeat(count, topic::publish);
        Sample sample = hub.time(() -> {
            hub.rest().post("/subscriptions/" + subscription + "/run");
            Await.until("the last record", INTERVAL, () -> service.received() >= count);
            hub.awaitDelivery(subscription, INTERVAL);
        });
        StockTopic.checkEachCameOnce(count, service.take());
        Check.equal("events still pending", 0L, topic.pending(subscription));
        return sample;
    }
}
