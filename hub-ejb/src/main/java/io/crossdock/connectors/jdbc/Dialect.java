package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.Reach;
import io.crossdock.connectors.jdbc.TargetTable.Column;
import io.crossdock.records.Table;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What differs between kinds of database. */
interface Dialect {
    /** How long a server waits for a node that has fallen silent while it holds locks. */
    Duration LONGEST_SILENCE = Duration.ofMinutes(1);

    static Dialect of(String url) {
        return url.startsWith("jdbc:mariadb:") ? new MariaDb() : new PostgreSql();
    }

    static Duration patience(JdbcSettings settings) {
        return settings.timeout().compareTo(LONGEST_SILENCE) < 0 ? settings.timeout() : LONGEST_SILENCE;
    }

    int defaultPort();

    boolean hasOption(String name);

    Connection connect(JdbcSettings settings, Reach reach) throws SQLException;

    /** The statement that makes a new session strict, read committed, bounded in time and in UTC. */
    String setUp(JdbcSettings settings);

    String quoted(String name);

    /** Waits for other deliveries that hold this name, and holds it until {@link #commit}. */
    void takeTurn(Session session, String name) throws SQLException;

    void commit(Session session) throws SQLException;

    /** Makes each statement of this transaction answer for its own constraints. */
    void checkAtOnce(Session session) throws SQLException;

    /** The quoted name with its schema, if there is a table of exactly this name. */
    Optional<String> locate(Session session, TableName name) throws SQLException;

    /** Fails for a table that cannot take part in a transaction. */
    Optional<TargetTable> describe(Session session, TableName name) throws SQLException;

    /** The type of a field's column in a table that the hub creates. */
    String columnType(Table table, int field);

    /** The type of a column that numbers its rows. */
    String serialType();

    String bytesType();

    /** What follows the columns in {@code create table}. */
    String tableOptions();

    Rows rows(Session session, Binding binding) throws SQLException;

    /** Whether other records might succeed in the same statement. */
    boolean blamesRecord(SQLException failure);

    /** A failure that {@link #blamesRecord}, in words about one record. */
    String reason(SQLException failure);

    /** Makes an empty temporary table of these columns of a table. */
    TargetTable createKeyList(Session session, TargetTable table, List<Column> key) throws SQLException;

    /** Deletes the rows whose key is not in the list, and drops the list. */
    void keepOnly(Session session, TargetTable table, TargetTable keyList) throws SQLException;
}
