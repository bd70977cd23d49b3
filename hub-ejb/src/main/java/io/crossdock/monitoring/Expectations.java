package io.crossdock.monitoring;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.CatalogChange;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps track of when the publications that monitors wait for were last released. It outlives their events. */
@ApplicationScoped
class Expectations {
    private record Expected(
            long publicationId, Instant since, @Nullable Instant released) {}

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** The waiting begins when a publication comes into a monitor's scope. */
    void follow(@Observes CatalogChange change) {
        if (!change.concerns(MonitorSpec.class) && !change.concerns(PublicationSpec.class)) {
            return;
        }
        List<Long> kept = new ArrayList<>();
        for (Monitor monitor : expecting(change.after()).toList()) {
            if (monitor.id() == change.id()) {
                monitor.publications().forEach(id -> expect(change.after(), monitor, id));
                kept.addAll(monitor.publications());
            } else if (monitor.publications().contains(change.id())) {
                expect(change.after(), monitor, change.id());
                kept.add(monitor.id());
            }
        }
        sql.update(
                "delete from expectation where account_id = ? and ? in (monitor_id, publication_id) and not array[monitor_id, publication_id] && ?::bigint[]",
                change.after().accountId(),
                change.id(),
                Sql.array(kept));
    }

    Stream<Condition> overdue(Catalog catalog, Instant now) {
        List<Monitor> monitors = expecting(catalog).toList();
        if (!monitors.isEmpty()) {
            noteReleases(catalog.accountId());
        }
        return monitors.stream()
                .flatMap(monitor -> expectedBy(monitor).stream()
                        .filter(expected -> monitor.publications().contains(expected.publicationId()))
                        .flatMap(expected -> overdue(catalog, monitor, expected, now)));
    }

    private static Stream<Condition> overdue(Catalog catalog, Monitor monitor, Expected expected, Instant now) {
        Instant released = expected.released();
        Instant deadline = requireNonNull(monitor.spec().expect()).deadline(expected.since(), released);
        if (deadline.isAfter(now)) {
            return Stream.empty();
        }
        return Stream.of(new Condition(
                monitor.name(),
                Subject.of(Subject.Kind.PUBLICATION, expected.publicationId(), catalog),
                requireNonNullElse(released, expected.since()).toString(),
                null,
                () -> "A release was due by " + deadline.truncatedTo(ChronoUnit.SECONDS)
                        + (released == null
                                ? ""
                                : "; the last one was at " + released.truncatedTo(ChronoUnit.SECONDS))));
    }

    private static Stream<Monitor> expecting(Catalog catalog) {
        return Monitors.of(catalog).all().stream()
                .filter(monitor -> monitor.spec().expect() != null);
    }

    private void expect(Catalog catalog, Monitor monitor, long publicationId) {
        String topic = catalog.find(PublicationSpec.class, publicationId)
                .orElseThrow()
                .spec()
                .topic();
        sql.update(
                """
                insert into expectation (monitor_id, publication_id, account_id, topic_id, since) values (?, ?, ?, ?, ?)
                on conflict (monitor_id, publication_id) do update set topic_id = excluded.topic_id, seen_through = 0
                where expectation.topic_id <> excluded.topic_id""",
                monitor.id(),
                publicationId,
                catalog.accountId(),
                catalog.topic(topic).id(),
                clock.instant());
    }

    /** Positions commit in order, so reading on from the last one misses no release. */
    private void noteReleases(long accountId) {
        sql.update("""
                update expectation x set seen_through = fresh.position, released_at = greatest(x.released_at, fresh.at)
                from expectation old, lateral (
                    select max(position) as position, max(updated_at) filter (where definition_id = old.publication_id) as at
                    from event where topic_id = old.topic_id and type = 'PUBLICATION' and position > old.seen_through) fresh
                where old.account_id = ? and fresh.position is not null
                and (x.monitor_id, x.publication_id, x.topic_id) = (old.monitor_id, old.publication_id, old.topic_id)""", accountId);
    }

    private List<Expected> expectedBy(Monitor monitor) {
        return sql.list(
                "select publication_id, since, released_at from expectation where monitor_id = ? order by publication_id",
                row -> new Expected(
                        row.getLong(1), Sql.instant(row, "since"), Alerts.instantOrNull(row, "released_at")),
                monitor.id());
    }
}
