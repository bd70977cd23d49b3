package io.crossdock.bench.workloads;

import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Figure;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.rig.Rig;
import java.util.ArrayList;
import java.util.List;

/** What ten million stored events do to notifications, list calls and the console. */
final class Aged implements Workload {
    private static final int EVENTS = 10_000_000;
    private static final int ITEMS = 10_000;
    private static final double RATE_TO_KEEP = 0.8;
    private static final double BOUND_SECONDS = 0.2;
    private static final List<String> LISTS = List.of(
            "/events",
            "/events?status=ERROR,HELD",
            "/events?topic=stock&type=SUBSCRIPTION",
            "/events?subscription=store-3&status=COMPLETE_WITH_ERRORS",
            "/topics/stock/publications",
            "/subscriptions",
            "/alerts",
            "/audit",
            "/executions",
            "/dead-letters",
            "/sendings");

    @Override
    public String name() {
        return "aged";
    }

    @Override
    public boolean isUsual() {
        return false;
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        Race race = new Race(effort);
        Side notifications = Notify.hubSide(rig, effort.scaled(10_000));
        Figure young = race.alone(notifications);
        BusyHub busy = BusyHub.fill(rig, effort.scaled(EVENTS), ITEMS);
        List<Finding> findings = new ArrayList<>(ConsolePages.slowest(rig, busy, effort));
        for (String list : LISTS) {
            findings.add(race.within(
                    list,
                    new Side(
                            "call",
                            seconds -> seconds * 1_000,
                            "ms",
                            () -> rig.hub().watch(() -> rig.hub().rest().get(list))),
                    BOUND_SECONDS));
        }
        // It is warm already.
        findings.add(new Race(new Effort(effort.passes(), 0, effort.size()))
                .within(
                        "notify, against a young hub",
                        notifications,
                        young.time().seconds() / RATE_TO_KEEP)
                .with(young));
        return findings;
    }
}
