package io.crossdock.bench.workloads;

import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Figure;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Spread;
import io.crossdock.bench.rig.Await;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Rig;
import io.crossdock.bench.rig.WebService;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** What hub, database and broker spend on subscriptions that have nothing to do. */
final class Idle implements Workload {
    private static final double BOUND = 0.05;
    private static final Duration WINDOW = Duration.ofSeconds(20);
    /** CPU time is counted in hundredths of a second, so less than this cannot be told from nothing. */
    private static final double RESOLUTION = 0.01 / WINDOW.toSeconds();

    @Override
    public String name() {
        return "idle";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        Hub hub = rig.hub();
        WebService service = rig.own(WebService::new);
        int half = effort.scaled(500);
        int farHour = LocalTime.now(ZoneOffset.UTC).plusHours(12).getHour();
        StockTopic immediate = StockTopic.define(rig);
        immediate.subscribe(half, service.url(), "when: published");
        StockTopic.define(rig)
                .subscribe(half, service.url(), "when: {cron: \"0 %d * * *\", zone: UTC}".formatted(farHour));

        // The JIT compiler is busy for a while after the start.
        Thread.sleep(WINDOW.toMillis() * Math.min(effort.warmUps(), 2));
        List<Sample> samples = new ArrayList<>();
        while (samples.size() < effort.passes()) {
            Sample sample = hub.watch(() -> Thread.sleep(WINDOW.toMillis()));
            samples.add(sample);
            Race.print("pass " + samples.size(), percent(sample));
        }

        immediate.publish(0);
        Await.until("the idle subscriptions to wake", Duration.ofMillis(100), () -> service.received() >= half);
        Check.equal("deliveries", half, service.received());
        Spread ratio = Spread.of(samples, sample -> BOUND / Math.max(sample.cores(), RESOLUTION));
        return List.of(new Finding(2 * half + " subscriptions", ratio, List.of(percent(Sample.medianOf(samples)))));
    }

    private static Figure percent(Sample sample) {
        return new Figure("hub", 100 * sample.cores(), "% of a core", sample);
    }
}
