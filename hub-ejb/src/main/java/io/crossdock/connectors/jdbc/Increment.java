package io.crossdock.connectors.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Bookmark;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.platform.Json;
import io.crossdock.records.Input;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** One run of an incremental query: it publishes the rows that are new, if there are any. See {@link Watermark}. */
final class Increment {
    private static final Duration DEFAULT_OVERLAP = Duration.ofMinutes(1);
    /** Each transaction locks its own virtual id from its start, before it has written, and any user can see that. */
    private static final String OPEN_TRANSACTIONS = """
            select l.virtualxid from pg_locks l join pg_stat_activity a using (pid)
            where l.locktype = 'virtualxid' and l.granted and l.pid <> pg_backend_pid()
              and a.datname = current_database() and a.usesysid is not null""";

    private final Session session;
    private final Fetch fetch;
    private final GrowingColumn column;
    private final String owner;
    private final Duration overlap;

    Increment(Session session, Query query, Fetch fetch) throws SQLException {
        SourceSpec spec = fetch.spec();
        String name = requireNonNull(spec.incremental());
        this.session = session;
        this.fetch = fetch;
        this.column = new GrowingColumn(session, query, fetch.attributes(), name);
        this.overlap = requireNonNullElse(spec.overlap(), DEFAULT_OVERLAP);
        String subject = Json.write(List.of(spec.connection(), query.sql(), name, query.values(fetch.attributes())));
        this.owner = UUID.nameUUIDFromBytes(subject.getBytes(UTF_8)).toString();
    }

    void run() throws SQLException {
        if (session.holds("pg_is_in_recovery()")) {
            throw new ConnectorFailure(
                    "An incremental query needs the primary server: a standby does not show open transactions");
        }
        Watermark before = Bookmark.read(fetch, owner, Watermark.class).orElse(Watermark.START);
        Watermark raised = raise(before);
        NewRows rows = new NewRows(column.read(before.floor(), raised.floor()), before.published());
        if (rows.hasNext()) {
            fetch.publish(null, publication -> {
                publication.accept(
                        new Input.Cells(column.columns(), rows, fetch.spec().table()));
                return Bookmark.write(owner, raised.withPublished(rows.published()));
            });
            return;
        }
        Watermark after = raised.withPublished(rows.published());
        if (!after.equals(before)) {
            fetch.remember(Bookmark.write(owner, after));
        }
    }

    /** The order matters: the value, then the transactions that could undercut it, and the rows only after they ended. */
    private Watermark raise(Watermark before) throws SQLException {
        GrowingColumn.Extent extent = column.above(before.floor());
        Watermark marked = extent.highest() == null
                ? before
                : before.with(new Watermark.Mark(extent.highest(), fetch.now(), openTransactions()));
        if (extent.rows() > NewRows.MOST_REMEMBERED && overlap.compareTo(Fetch.LONGEST_PAUSE) <= 0) {
            session.commit();
            fetch.pause(overlap);
        }
        List<String> open = openTransactions();
        // A transaction that awaits a two-phase commit has given up its virtual id, so any of them may be a mark's.
        boolean undecided = session.holds("exists (select from pg_prepared_xacts where database = current_database())");
        return undecided ? marked : marked.settled(fetch.now().minus(overlap), open);
    }

    private List<String> openTransactions() throws SQLException {
        // Within one transaction, pg_stat_activity keeps its first answer.
        session.commit();
        return session.list(OPEN_TRANSACTIONS, row -> row.getString(1));
    }
}
