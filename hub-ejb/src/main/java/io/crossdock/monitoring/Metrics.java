package io.crossdock.monitoring;

import com.google.common.collect.Maps;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.DiskSpace;
import io.crossdock.platform.Sql;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** An account's figures for Prometheus. All but those of the node come from the database, so every node gives the same. */
@ApplicationScoped
public class Metrics {
    public static final String MEDIA_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;

    private record Queue(
            String account,
            String subscription,
            long backlog,
            double age,
            long held,
            long failures,
            long failedRecords) {}

    private record Totals(String account, Traffic.Slot traffic, long deadLetters, long alerts) {}

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    DiskSpace disk;

    /** Whoever runs the hub also gets each other account's sums, but none of its names. */
    public byte[] of(Caller caller) throws IOException {
        caller.require(Permission.INSPECT);
        boolean everyAccount = caller.account().equals(Caller.MAIN_ACCOUNT);
        List<MetricSnapshot> metrics = new ArrayList<>(ofQueues(queues(caller, everyAccount)));
        metrics.addAll(ofAccounts(totals(caller, everyAccount)));
        if (everyAccount) {
            Runtime heap = Runtime.getRuntime();
            metrics.add(gauge(
                    "node_heap_used_bytes",
                    "This node's heap in use",
                    Map.of(Labels.EMPTY, heap),
                    it -> it.totalMemory() - it.freeMemory()));
            metrics.add(gauge(
                    "node_disk_free_bytes",
                    "Free space on this node's fullest disk",
                    Map.of(Labels.EMPTY, disk),
                    DiskSpace::freeBytes));
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, new MetricSnapshots(metrics));
        return text.toByteArray();
    }

    private static List<MetricSnapshot> ofQueues(List<Queue> queues) {
        Map<Labels, Queue> all = Maps.uniqueIndex(
                queues, queue -> Labels.of("account", queue.account(), "subscription", queue.subscription()));
        return List.of(
                gauge("backlog", "Deliveries that are pending or under way", all, Queue::backlog),
                gauge("oldest_pending_age_seconds", "The age of the oldest of them", all, Queue::age),
                gauge("held_deliveries", "Deliveries that wait for approval", all, Queue::held),
                gauge("failed_attempts", "Failed attempts at the delivery under way", all, Queue::failures),
                gauge("owed_records", "Records that failed and are still owed", all, Queue::failedRecords));
    }

    private static List<MetricSnapshot> ofAccounts(List<Totals> totals) {
        Map<Labels, Totals> all = Maps.uniqueIndex(totals, each -> Labels.of("account", each.account()));
        Map<Labels, Traffic.Slot> traffic = Maps.transformValues(all, Totals::traffic);
        return List.of(
                gauge("dead_letters", "Messages that the hub could not use", all, Totals::deadLetters),
                gauge("open_alerts", "Alerts that are open", all, Totals::alerts),
                counter("publications", "Released publications", traffic, Traffic.Slot::publications),
                counter("published_records", "Their records", traffic, Traffic.Slot::recordsPublished),
                counter("deliveries", "Deliveries that went through", traffic, Traffic.Slot::deliveries),
                counter("failed_deliveries", "Deliveries that ended in error", traffic, Traffic.Slot::failedDeliveries),
                counter(
                        "delivered_records",
                        "Records inserted, updated or removed",
                        traffic,
                        Traffic.Slot::recordsDelivered),
                counter("failed_records", "Records that failed", traffic, Traffic.Slot::recordsFailed),
                counter(
                        "delivery_delay_seconds",
                        "The sum of the times from release to delivery",
                        traffic,
                        slot -> slot.delaySum() / 1e3));
    }

    private List<Queue> queues(Caller caller, boolean everyAccount) {
        return sql.list(
                """
                select a.key, case when a.id = ? then d.name else '' end, sum(open.count),
                    coalesce(extract(epoch from ?::timestamptz - min((select created_at from event where id = open.first))), 0),
                    sum((select count(*) from event where definition_id = s.id and status = 'HELD')), sum(s.failures),
                    sum((select count(*) from ledger l join owed o on o.ledger_id = l.id where l.subscriber_id = s.id and o.kind = 'FAILED'))
                from subscriber s join definition d using (id) join account a on a.id = s.account_id,
                    lateral (select count(*), min(id) as first from event where definition_id = s.id and status in ('PENDING', 'PROCESSING')) open
                where ? or a.id = ? group by 1, 2""",
                row -> new Queue(
                        row.getString(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getDouble(4),
                        row.getLong(5),
                        row.getLong(6),
                        row.getLong(7)),
                caller.accountId(),
                clock.instant(),
                everyAccount,
                caller.accountId());
    }

    private List<Totals> totals(Caller caller, boolean everyAccount) {
        return sql.list(
                "select 0, t.*, a.key, (select count(*) from dead_letter where account_id = a.id) as dead_letters, "
                        + "(select count(*) from alert where account_id = a.id and closed_at is null) as alerts "
                        + "from account a, lateral (select " + Traffic.SUMS
                        + " from traffic where account_id = a.id) t where ? or a.id = ?",
                row -> new Totals(
                        row.getString("key"), Traffic.slot(row), row.getLong("dead_letters"), row.getLong("alerts")),
                everyAccount,
                caller.accountId());
    }

    private static <T> MetricSnapshot gauge(
            String name, String help, Map<Labels, T> things, ToDoubleFunction<T> value) {
        GaugeSnapshot.Builder gauge =
                GaugeSnapshot.builder().name("crossdock_" + name).help(help);
        things.forEach((labels, thing) -> gauge.dataPoint(GaugeSnapshot.GaugeDataPointSnapshot.builder()
                .labels(labels)
                .value(value.applyAsDouble(thing))
                .build()));
        return gauge.build();
    }

    private static <T> MetricSnapshot counter(
            String name, String help, Map<Labels, T> things, ToDoubleFunction<T> value) {
        CounterSnapshot.Builder counter =
                CounterSnapshot.builder().name("crossdock_" + name).help(help);
        things.forEach((labels, thing) -> counter.dataPoint(CounterSnapshot.CounterDataPointSnapshot.builder()
                .labels(labels)
                .value(value.applyAsDouble(thing))
                .build()));
        return counter.build();
    }
}
