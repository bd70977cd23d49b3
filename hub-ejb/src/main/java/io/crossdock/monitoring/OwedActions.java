package io.crossdock.monitoring;

import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Backoff;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** The queue of mails and webhook calls. An attempt leases its action by moving the due time ahead. */
@ApplicationScoped
class OwedActions {
    private static final Duration LEASE = Duration.ofMinutes(1);
    private static final Backoff BACKOFF = new Backoff(Duration.ofSeconds(5), Duration.ofMinutes(10));

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** The next attempts, with only the first few for each server, so that no server's backlog hides another's. */
    List<OwedAction> due(int perServer) {
        return sql.list(
                """
                select * from (
                    select *, row_number() over (
                        partition by case channel when 'WEBHOOK' then account_id || ' ' || recipient end order by due_at) as turn
                    from alert_action where due_at <= ?) due
                where turn <= ? order by turn, due_at""",
                row -> new OwedAction(
                        row.getLong("id"),
                        row.getLong("account_id"),
                        row.getLong("alert_id"),
                        new Recipient(Recipient.Channel.valueOf(row.getString("channel")), row.getString("recipient")),
                        row.getInt("attempts") + 1),
                clock.instant(),
                perServer);
    }

    /** False if another node was first. */
    boolean claim(OwedAction action) {
        Instant now = clock.instant();
        return 1
                == sql.update(
                        "update alert_action set attempts = attempts + 1, due_at = ? where id = ? and attempts = ? and due_at <= ?",
                        now.plus(LEASE),
                        action.id(),
                        action.attempt() - 1,
                        now);
    }

    void renew(OwedAction action) {
        Instant now = clock.instant();
        sql.update(
                "update alert_action set due_at = ? where id = ? and attempts = ? and due_at < ?",
                now.plus(LEASE),
                action.id(),
                action.attempt(),
                now.plus(LEASE).minus(Leases.RENEWAL));
    }

    void sent(OwedAction action) {
        sql.update(
                "update alert_action set state = 'SENT', due_at = null, sent_at = ?, last_error = null where id = ?",
                clock.instant(),
                action.id());
    }

    void cancel(OwedAction action) {
        sql.update(
                "update alert_action set state = 'CANCELLED', due_at = null where id = ? and due_at is not null",
                action.id());
    }

    void failed(OwedAction action, String reason) {
        sql.update(
                "update alert_action set state = 'FAILING', due_at = ?, last_error = ? where id = ? and attempts = ? and due_at is not null",
                clock.instant()
                        .plus(BACKOFF.after(
                                action.attempt(), ThreadLocalRandom.current().nextDouble())),
                reason,
                action.id(),
                action.attempt());
    }
}
