package io.crossdock.accounts;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Who changed what. An entry joins the open transaction, so a refused change leaves none. It never holds a secret or a record's values. */
@ApplicationScoped
public class Audit {
    private static final int MAX_SUBJECT_LENGTH = 300;

    public enum Kind {
        ACCOUNT,
        USER,
        API_KEY,
        VARIABLE,
        DEFINITION,
        EVENT,
        PUBLICATION,
        SUBSCRIPTION,
        DEAD_LETTER,
        ALERT,
        ITEMS,
        SUGGESTION,
        JOB,
        FILE
    }

    public record Entry(
            @JsonIgnore long id,
            Instant at,
            String by,
            Kind kind,
            String action,
            String subject,
            @Nullable String detail) {}

    public record Filter(
            @Nullable String by,
            @Nullable Kind kind,
            @Nullable String subject) {}

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public void record(Caller caller, Kind kind, String action, Object subject) {
        record(caller, kind, action, subject, null);
    }

    /** @param action in the past tense, such as "paused" */
    public void record(Caller caller, Kind kind, String action, Object subject, @Nullable String detail) {
        record(caller.accountId(), caller.name(), kind, action, subject, detail);
    }

    public void record(long accountId, String by, Kind kind, String action, Object subject, @Nullable String detail) {
        String name = Texts.storable(subject.toString());
        sql.update(
                "insert into audit_entry (account_id, at, actor, kind, action, subject, detail) values (?, ?, ?, ?, ?, ?, ?)",
                accountId,
                clock.instant(),
                by,
                kind,
                action,
                name.substring(0, Math.min(name.length(), MAX_SUBJECT_LENGTH)),
                detail == null ? null : Texts.storable(detail));
    }

    /** Newest first. */
    public Page<Entry> list(Caller caller, Filter filter, Paging paging) {
        caller.require(Permission.ADMINISTER);
        StringBuilder query = new StringBuilder("select * from audit_entry where account_id = ? and id < ?");
        List<Object> arguments = new ArrayList<>(List.of(caller.accountId(), paging.before()));
        BiConsumer<String, @Nullable Object> narrow = (column, value) -> {
            if (value != null) {
                query.append(" and ").append(column).append(" = ?");
                arguments.add(Texts.storable(value.toString()));
            }
        };
        narrow.accept("actor", filter.by());
        narrow.accept("kind", filter.kind());
        narrow.accept("subject", filter.subject());
        query.append(" order by id desc limit ").append(paging.fetchSize());
        return paging.page(sql.list(query.toString(), Audit::entry, arguments.toArray()), Entry::id);
    }

    public void purge(Duration retention) {
        sql.update("delete from audit_entry where at < ?", clock.instant().minus(retention));
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(
                row.getLong("id"),
                Sql.instant(row, "at"),
                row.getString("actor"),
                Kind.valueOf(row.getString("kind")),
                row.getString("action"),
                row.getString("subject"),
                row.getString("detail"));
    }
}
