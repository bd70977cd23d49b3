package io.crossdock.connectors.jdbc;

import java.sql.SQLException;

/**
 * Advisory locks that a frozen node cannot keep. The server ends a session that idles in its transaction, but none that
 * falls silent within a COPY: whoever waits for that one's lock ends it.
 */
final class PostgreSqlTurns {
    private static final int POLL_MILLIS = 5;
    private static final int POLLS_PER_LOOK = 100;
    private static final String TRY = """
            pg_try_advisory_xact_lock(hashtext('crossdock'), hashtext(?))
            and set_config('idle_in_transaction_session_timeout', ?, true) is not null""";
    private static final String END_FROZEN = """
            select pg_terminate_backend(a.pid)
            from pg_locks l join pg_stat_activity a on a.pid = l.pid
            where l.locktype = 'advisory' and l.granted and l.objsubid = 2
              and l.classid = hashtext('crossdock')::oid and l.objid = hashtext(?)::oid
              and a.datname = current_database() and a.usename = current_user
              and a.state = 'active' and a.wait_event = 'ClientRead'
              and a.query_start < clock_timestamp() - ? * interval '1 millisecond'""";

    private PostgreSqlTurns() {}

    static void take(Session session, String name) throws SQLException {
        long patience = Dialect.patience(session.settings()).toMillis();
        long mostPolls = session.settings().silence().toMillis() / POLL_MILLIS;
        for (long polls = 1; !session.holds(TRY, name, Long.toString(patience)); polls++) {
            if (polls > mostPolls) {
                throw Session.turnTimedOut(name);
            }
            session.execute("select pg_sleep(" + POLL_MILLIS + " / 1000.0), pg_stat_clear_snapshot()");
            if (polls % POLLS_PER_LOOK == 0) {
                session.update(END_FROZEN, name, patience);
            }
        }
    }
}
