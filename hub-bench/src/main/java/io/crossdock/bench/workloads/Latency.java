package io.crossdock.bench.workloads;

import com.google.common.math.Quantiles;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.peer.RelayRoute;
import io.crossdock.bench.rig.Await;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Notifier;
import io.crossdock.bench.rig.Peer;
import io.crossdock.bench.rig.Rig;
import io.crossdock.bench.rig.WebService;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** How long a small publication takes from its notification to the subscriber's endpoint, at a steady rate. */
final class Latency implements Workload {
    private static final Duration GAP = Duration.ofSeconds(1).dividedBy(200);
    private static final Duration INTERVAL = Duration.ofMillis(20);
    private static final int PERCENTILE = 99;
    private static final int BURST = 10;

    @Override
    public String name() {
        return "latency";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        int count = effort.scaled(800);
        WebService service = rig.own(WebService::new);
        if (effort.warmUps() > 0) {
            // A pass is too short for the compiler to optimise what runs once a publication.
            hub(rig, service, count * BURST, Duration.ZERO);
            peer(rig.peer(), service, count * BURST, Duration.ZERO);
        }
        Side hub = side("hub", () -> hub(rig, service, count, GAP));
        Side peer = side("peer", () -> peer(rig.peer(), service, count, GAP));
        return List.of(new Race(effort).against(count + " publications", hub, peer, 1));
    }

    private static Side side(String name, Callable<Sample> pass) {
        return new Side(name, seconds -> seconds * 1_000, "ms at p" + PERCENTILE, pass);
    }

    private static Sample hub(Rig rig, WebService service, int count, Duration gap) throws Exception {
        Hub hub = rig.hub();
        StockTopic topic = StockTopic.define(rig);
        String subscription =
                topic.subscribe(1, service.url(), "when: published").get(0);
        List<String> notifications = Notify.notifications(hub.rest().repeat(count, topic::open).stream());
        long[] due = new long[count];
        Sample sample;
        try (Notifier notifier = hub.notifier()) {
            sample = hub.time(() -> send(notifier, notifications, gap, due, service));
        }
        hub.awaitDelivery(subscription, INTERVAL);
        Check.equal("events still pending", 0L, topic.pending(subscription));
        return withPercentile(sample, due, service.take());
    }

    private static Sample peer(Peer peer, WebService service, int count, Duration gap) throws Exception {
        peer.sql().execute(RelayRoute.TABLES + """
                insert into subscription values (1, 1, '%s');
                insert into event (topic_id, type, status) select 1, 'PUBLICATION', 'PROCESSING' from generate_series(1, %d);
                insert into stock select id, id - 1, 1 from event
                """.formatted(service.url(), count));
        List<String> notifications =
                Notify.notifications(IntStream.rangeClosed(1, count).mapToObj(Integer::toString));
        long[] due = new long[count];
        Sample sample;
        try (Notifier notifier = peer.notifier()) {
            sample = peer.time(() -> send(notifier, notifications, gap, due, service));
        }
        Await.until(
                "the peer's deliveries",
                INTERVAL,
                () -> peer.sql().number("select count(*) from history where status = 'COMPLETE'") == 2L * count);
        peer.sql().execute("drop table subscription, event, history, stock");
        return withPercentile(sample, due, service.take());
    }

    /** A delay counts from when its message was due, so that a stall which also holds up the sender is not hidden. */
    private static void send(
            Notifier notifier, List<String> notifications, Duration gap, long[] due, WebService service)
            throws Exception {
        long start = System.nanoTime();
        for (int item = 0; item < due.length; item++) {
            due[item] = start + item * gap.toNanos();
            while (System.nanoTime() < due[item]) {
                LockSupport.parkNanos(due[item] - System.nanoTime());
            }
            notifier.send(notifications.get(item));
        }
        Await.until("the last record", INTERVAL, () -> service.received() >= due.length);
    }

    private static Sample withPercentile(Sample whole, long[] due, List<WebService.Arrival> arrivals) {
        StockTopic.checkEachCameOnce(due.length, arrivals);
        double[] delays = arrivals.stream()
                .mapToDouble(arrival -> (arrival.nanoTime() - due[StockTopic.itemOf(arrival)]) / 1e9)
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "  %.0f a second, median delay %.2f ms%n",
                due.length / whole.seconds(),
                Quantiles.median().compute(delays) * 1_000);
        return new Sample(
                Quantiles.percentiles().index(PERCENTILE).compute(delays),
                whole.cpu(),
                whole.databaseCpu(),
                whole.brokerCpu());
    }
}
