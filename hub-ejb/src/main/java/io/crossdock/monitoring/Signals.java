package io.crossdock.monitoring;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Folds the waiting signals into alerts. */
@ApplicationScoped
class Signals implements Chore {
    private static final int PER_TRANSACTION = 50_000;

    private record Group(
            String rule,
            Subject.Kind kind,
            long definitionId,
            @Nullable String sender,
            @Nullable Long eventId,
            String message,
            long count,
            Instant at) {
        Occurrence in(Catalog catalog) {
            Subject subject =
                    sender == null ? Subject.of(kind, definitionId, catalog) : new Subject(kind, sender, null);
            return new Occurrence(rule, subject, null, eventId, message, count, at);
        }
    }

    @Inject
    Sql sql;

    @Inject
    Catalogs catalogs;

    @Inject
    Bursts bursts;

    @Inject
    Pauses pauses;

    @Override
    public Duration period() {
        return Duration.ofSeconds(1);
    }

    @Override
    public void run() {
        bursts.inTurn(sql.numbers("select distinct account_id from alert_signal"), this::fold);
    }

    private void fold(long accountId) {
        List<Group> groups = sql.list(
                """
                with taken as (
                    delete from alert_signal
                    where id = any(array(select id from alert_signal where account_id = ? order by id limit ?)) returning *),
                grouped as (
                    select min(id) as id, count(*), max(at) as last_at from taken group by rule, definition_id, sender)
                select * from grouped join taken using (id) order by id""",
                row -> new Group(
                        row.getString("rule"),
                        Subject.Kind.valueOf(row.getString("subject_kind")),
                        row.getLong("definition_id"),
                        row.getString("sender"),
                        row.getObject("event_id", Long.class),
                        row.getString("message"),
                        row.getLong("count"),
                        Sql.instant(row, "last_at")),
                accountId,
                PER_TRANSACTION);
        Catalog catalog = catalogs.latest(accountId);
        for (Group group : groups) {
            Occurrence occurrence = group.in(catalog);
            bursts.raise(catalog, occurrence);
            // A subscription's own event has paused it already, and an operator may have resumed it since.
            if (group.kind() == Subject.Kind.PUBLICATION) {
                pauses.follow(catalog, occurrence);
            }
        }
    }
}
