package io.crossdock.operations;

import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.TopicSpec;
import io.crossdock.messaging.DeadLetters;
import io.crossdock.monitoring.Alert;
import io.crossdock.monitoring.Alerts;
import io.crossdock.monitoring.Health;
import io.crossdock.monitoring.HealthChecks;
import io.crossdock.monitoring.MonitorSpec;
import io.crossdock.platform.Paging;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;

/** An account at a glance. */
@ApplicationScoped
public class Overviews {
    private static final int MOST_ALERTS = 100;

    public record Lane(String topic, Schema.Type type, List<Health> publications, List<Health> subscriptions) {}

    /**
     * @param troubles the worst first
     * @param alerts the open ones that no trouble or dead letter stands for: those of monitors, and failed jobs
     * @param deadLetters counted up to {@link Health#MOST}
     */
    public record Overview(List<Lane> lanes, List<Health> troubles, List<Alert> alerts, long deadLetters) {}

    @Inject
    Catalogs catalogs;

    @Inject
    HealthChecks checks;

    @Inject
    Alerts alerts;

    @Inject
    DeadLetters deadLetters;

    public Overview of(Caller caller) {
        List<Health> all = checks.of(caller);
        Catalog catalog = catalogs.of(caller);
        return new Overview(
                catalog.all(TopicSpec.class).stream()
                        .map(topic -> new Lane(
                                topic.name(),
                                catalog.topic(topic.id()).schema().type(),
                                at(all, Health.Kind.PUBLICATION, topic.name()),
                                at(all, Health.Kind.SUBSCRIPTION, topic.name())))
                        .toList(),
                all.stream()
                        .filter(health -> health.state().needsAttention())
                        .sorted(Comparator.comparing(Health::state))
                        .toList(),
                alerts.list(caller, Alert.State.OPEN, new Paging(MOST_ALERTS, null)).items().stream()
                        .filter(alert -> isNews(alert, catalog))
                        .toList(),
                deadLetters.count(caller, Health.MOST));
    }

    private static boolean isNews(Alert alert, Catalog catalog) {
        return catalog.find(MonitorSpec.class, alert.rule())
                .map(monitor -> monitor.spec().expect() == null)
                .orElseGet(() -> alert.subjects().stream().anyMatch(subject -> subject.startsWith("job/")));
    }

    private static List<Health> at(List<Health> all, Health.Kind kind, String topic) {
        return all.stream()
                .filter(health -> health.kind() == kind && health.topics().contains(topic))
                .toList();
    }
}
