package io.crossdock.monitoring;

import io.crossdock.catalog.Catalog;
import io.crossdock.platform.Outages;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Decides whether an occurrence belongs to an open alert or gets a new one, and owes the alert's actions. */
@ApplicationScoped
class Bursts {
    private static final Logger LOG = Logger.getLogger(Bursts.class.getName());

    /** A subject that fails again this soon has the same trouble. */
    private static final Duration REPEAT = Duration.ofMinutes(30);

    /** Subjects that fail this close after each other are one burst. Repeats do not prolong it. */
    private static final Duration SPREAD = Duration.ofMinutes(5);

    private static final Duration LONGEST_SPREAD = Duration.ofHours(1);

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    /** Gives each account a transaction in which nobody else changes its alerts. One's fault stops no other. */
    void inTurn(List<Long> accountIds, LongConsumer work) {
        for (long accountId : accountIds) {
            try {
                transactions.run(() -> {
                    lock(accountId);
                    work.accept(accountId);
                });
            } catch (RuntimeException e) {
                if (Outages.isOutage(e)) {
                    throw e;
                }
                LOG.log(Level.WARNING, "The alerts of account " + accountId + " could not be brought up to date", e);
            }
        }
    }

    void lock(long accountId) {
        sql.number("select 1 from pg_advisory_xact_lock(hashtext('alert'), ?::int)", accountId);
    }

    void raise(Catalog catalog, Occurrence occurrence) {
        long accountId = catalog.accountId();
        Optional<Long> repeated = repeated(accountId, occurrence);
        long alertId = repeated.or(() -> spreading(accountId, occurrence)).orElseGet(() -> open(accountId, occurrence));
        sql.update(
                "update alert set count = count + ?, last_at = greatest(last_at, ?), grown_at = greatest(grown_at, ?::timestamptz) where id = ?",
                occurrence.count(),
                occurrence.at(),
                repeated.isPresent() ? null : occurrence.at(),
                alertId);
        sql.update("""
                insert into alert_subject values (?, ?, ?, ?, ?)
                on conflict (alert_id, subject) do update set last_at = excluded.last_at, episode = excluded.episode""", alertId, occurrence.subject().label(), accountId, occurrence.at(), occurrence.episode());
        for (Recipient recipient : Monitors.of(catalog).recipients(occurrence.rule(), occurrence.subject())) {
            sql.update(
                    "insert into alert_action (alert_id, account_id, channel, recipient, due_at) values (?, ?, ?, ?, ?) on conflict do nothing",
                    alertId,
                    accountId,
                    recipient.channel(),
                    recipient.name(),
                    clock.instant());
        }
    }

    private Optional<Long> repeated(long accountId, Occurrence occurrence) {
        return sql.first(
                """
                select a.id from alert_subject s join alert a on a.id = s.alert_id
                where s.account_id = ? and s.subject = ? and s.last_at > ? and a.rule = ? and a.closed_at is null
                order by a.id desc limit 1""",
                row -> row.getLong(1),
                accountId,
                occurrence.subject().label(),
                occurrence.at().minus(REPEAT),
                occurrence.rule());
    }

    private Optional<Long> spreading(long accountId, Occurrence occurrence) {
        return sql.first(
                """
                select id from alert where account_id = ? and rule = ? and closed_at is null and grown_at > ? and opened_at > ?
                order by id desc limit 1""",
                row -> row.getLong(1),
                accountId,
                occurrence.rule(),
                occurrence.at().minus(SPREAD),
                occurrence.at().minus(LONGEST_SPREAD));
    }

    private long open(long accountId, Occurrence occurrence) {
        return sql.number(
                "insert into alert (account_id, rule, message, event_id, opened_at, last_at, grown_at) values (?, ?, ?, ?, ?, ?, ?) returning id",
                accountId,
                occurrence.rule(),
                Texts.storable(occurrence.message()),
                occurrence.eventId(),
                occurrence.at(),
                occurrence.at(),
                occurrence.at());
    }
}
