package io.crossdock.monitoring;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Json;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists and acknowledges alerts. */
@ApplicationScoped
public class Alerts {
    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Bursts bursts;

    @Inject
    Clock clock;

    @Inject
    Audit audit;

    public Page<Alert> list(Caller caller, Alert.@Nullable State state, Paging paging) {
        caller.require(Permission.INSPECT);
        String inState =
                state == null ? "" : state == Alert.State.OPEN ? "and closed_at is null" : "and closed_at is not null";
        return paging.page(
                where(
                        "account_id = ? and id < ? " + inState + " order by id desc limit ?",
                        caller.accountId(),
                        paging.before(),
                        paging.fetchSize()),
                alert -> Long.parseLong(alert.id()));
    }

    public Alert acknowledge(Caller caller, String id) {
        caller.require(Permission.OPERATE);
        long alertId = Texts.asId(id).orElse(0L);
        return transactions.call(() -> {
            bursts.lock(caller.accountId());
            int closed = sql.update(
                    "update alert set closed_at = ?, closed_by = ? where account_id = ? and id = ? and closed_at is null",
                    clock.instant(),
                    caller.name(),
                    caller.accountId(),
                    alertId);
            Alert alert = find(caller.accountId(), alertId).orElseThrow(() -> Refusal.notFound("alert", id));
            if (closed == 0) {
                throw Refusal.conflict("Alert " + id + " is already closed");
            }
            audit.record(caller, Audit.Kind.ALERT, "acknowledged", id, alert.rule());
            return alert;
        });
    }

    Optional<Alert> find(long accountId, long id) {
        return where("account_id = ? and id = ?", accountId, id).stream().findFirst();
    }

    static @Nullable Instant instantOrNull(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : Sql.instant(row, column);
    }

    private List<Alert> where(String clauses, Object... arguments) {
        return sql.list("""
                select *,
                    array(select subject from alert_subject where alert_id = alert.id order by subject limit 100) as subjects,
                    (select count(*) from alert_subject where alert_id = alert.id) as subject_count,
                    (select coalesce(json_agg(json_build_object('type', channel, 'to', recipient, 'state', state,
                        'attempts', attempts, 'sentAt', sent_at, 'lastError', last_error) order by id), '[]')
                     from alert_action where alert_id = alert.id) as actions
                from alert where\s""" + clauses, Alerts::read, arguments);
    }

    private static Alert read(ResultSet row) throws SQLException {
        Instant closedAt = instantOrNull(row, "closed_at");
        return new Alert(
                row.getString("id"),
                row.getString("rule"),
                closedAt == null ? Alert.State.OPEN : Alert.State.CLOSED,
                row.getString("message"),
                List.of((String[]) row.getArray("subjects").getArray()),
                row.getLong("subject_count"),
                row.getLong("count"),
                row.getString("event_id"),
                Sql.instant(row, "opened_at"),
                Sql.instant(row, "last_at"),
                closedAt,
                row.getString("closed_by"),
                List.of(Json.read(row.getString("actions"), Alert.Action[].class)));
    }
}
