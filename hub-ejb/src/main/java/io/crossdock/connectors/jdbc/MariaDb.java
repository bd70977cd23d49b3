package io.crossdock.connectors.jdbc;

import static java.util.stream.Collectors.joining;

import com.google.common.net.InetAddresses;
import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.jdbc.TargetTable.Column;
import io.crossdock.records.Table;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mariadb.jdbc.Configuration;
import org.mariadb.jdbc.Driver;

final class MariaDb implements Dialect {
    /** Bad values, broken constraints and a trigger's signal. */
    private static final Pattern OF_A_RECORD = Pattern.compile("(22|23|44|45)...");
    /** A cut value, a key outside its column's character set, a missing default and a missing partition. */
    private static final Set<Integer> CODES_OF_A_RECORD = Set.of(1265, 1267, 1270, 1271, 1364, 1526);

    private static final Pattern NOISE = Pattern.compile("^\\(conn=\\d+\\) | at row \\d+$");
    private static final int KEY_CHARACTERS = 700;
    private static final int INDEXED_CHARACTERS = 40;

    static {
        // The driver would log each refusal, with the record's values.
        System.setProperty("mariadb.logging.disable", "true");
    }

    @Override
    public int defaultPort() {
        return 3306;
    }

    @Override
    public boolean hasOption(String name) {
        try {
            return Stream.of(new Driver().getPropertyInfo("jdbc:mariadb://host/", new Properties()))
                    .anyMatch(option -> option.name.equals(name));
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Connection connect(JdbcSettings settings, Reach reach) throws SQLException {
        Properties properties = settings.login();
        properties.put("connectTimeout", "10000");
        properties.put("socketTimeout", Long.toString(settings.silence().toMillis()));
        properties.put("allowLocalInfile", "false");
        properties.put("permitRedirect", "false");
        properties.put("useBulkStmtsForInserts", "false");
        properties.put("sslMode", "trust");
        if (!reach.trusted()) {
            // Neither the client certificate nor the Kerberos ticket of the hub's own user.
            properties.put("fallbackToSystemKeyStore", "false");
            properties.put("restrictedAuth", "mysql_native_password,client_ed25519,parsec,caching_sha2_password");
        }
        properties.putAll(settings.options());
        String url = reach.trusted() ? settings.url() : byAddress(settings, new Guard(reach));
        try {
            return Driver.connect(Configuration.parse(url, properties));
        } catch (SQLException e) {
            // The driver has no mode for "TLS if the server offers it". A mode in the settings wins again.
            if (!Session.explain(e).contains("ssl not enabled in the server")) {
                throw e;
            }
            properties.put("sslMode", "disable");
            properties.putAll(settings.options());
            return Driver.connect(Configuration.parse(url, properties));
        }
    }

    /** Without names, which the driver would look up again. From an EAR's libraries it cannot load {@link GuardedSockets}. */
    private static String byAddress(JdbcSettings settings, Guard guard) throws SQLException {
        List<String> allowed = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (JdbcSettings.Host host : settings.hosts()) {
            try {
                guard.resolve(host.name(), host.port())
                        .forEach(address -> allowed.add(InetAddresses.toUriString(address) + ":" + host.port()));
            } catch (UnknownHostException e) {
                refusals.add(e.getMessage());
            }
        }
        if (allowed.isEmpty()) {
            throw new SQLException(String.join("; ", refusals));
        }
        return "jdbc:mariadb://" + String.join(",", allowed)
                + settings.url().substring(settings.url().lastIndexOf('/'));
    }

    @Override
    public String setUp(JdbcSettings settings) {
        return """
                set time_zone = '+00:00', tx_isolation = 'READ-COMMITTED', max_statement_time = %s / 1000,
                    wait_timeout = %s, sql_safe_updates = off,
                    sql_mode = 'TRADITIONAL,NO_AUTO_VALUE_ON_ZERO,TIME_ROUND_FRACTIONAL'""".formatted(
                        settings.timeout().toMillis(),
                        Math.max(1, Dialect.patience(settings).toSeconds()));
    }

    @Override
    public String quoted(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    @Override
    public void takeTurn(Session session, String name) throws SQLException {
        long seconds = session.settings().silence().toSeconds();
        if (!session.holds("get_lock(concat('crossdock ', md5(?)), ?)", name, seconds)) {
            throw Session.turnTimedOut(name);
        }
    }

    @Override
    public void commit(Session session) throws SQLException {
        session.commit();
        session.execute("do release_all_locks()");
    }

    @Override
    public void checkAtOnce(Session session) {
        // It defers no constraint.
    }

    @Override
    public Optional<String> locate(Session session, TableName name) throws SQLException {
        return MariaDbCatalog.locate(session, name);
    }

    @Override
    public Optional<TargetTable> describe(Session session, TableName name) throws SQLException {
        return MariaDbCatalog.describe(session, name);
    }

    @Override
    public String columnType(Table table, int field) {
        return switch (table.fields().get(field).type()) {
            case TEXT, JSON ->
                table.key().contains(field)
                        ? "varchar("
                                + Math.min(255, KEY_CHARACTERS / table.key().size()) + ")"
                        : "longtext";
            case INTEGER -> "bigint";
            case DECIMAL -> "decimal(65, 30)";
            case BOOLEAN -> "boolean";
            case DATE -> "date";
            case TIMESTAMP -> "datetime(6)";
        };
    }

    @Override
    public String serialType() {
        return "bigint auto_increment";
    }

    @Override
    public String bytesType() {
        return "mediumblob";
    }

    /** Under the usual collations, the keys 'a', 'A' and 'a ' would be one. */
    @Override
    public String tableOptions() {
        return " engine InnoDB character set utf8mb4 collate utf8mb4_nopad_bin";
    }

    @Override
    public Rows rows(Session session, Binding binding) throws SQLException {
        long packetBytes = session.first("select @@max_allowed_packet", row -> row.getLong(1))
                .orElseThrow();
        return new PortableRows(session, binding, new MariaDbValues(binding, packetBytes));
    }

    @Override
    public boolean blamesRecord(SQLException failure) {
        return OF_A_RECORD.matcher(String.valueOf(failure.getSQLState())).matches()
                || CODES_OF_A_RECORD.contains(failure.getErrorCode());
    }

    @Override
    public String reason(SQLException failure) {
        Throwable cause = failure.getCause() instanceof SQLException inBatch ? inBatch : failure;
        return NOISE.matcher(String.valueOf(cause.getMessage())).replaceAll("");
    }

    @Override
    public TargetTable createKeyList(Session session, TargetTable table, List<Column> key) throws SQLException {
        String indexed = key.stream()
                .map(column -> column.length() != null && column.length() > INDEXED_CHARACTERS
                        ? column.sql() + "(" + INDEXED_CHARACTERS + ")"
                        : column.sql())
                .collect(joining(", "));
        session.execute("create temporary table crossdock_keys (key (%s)) engine InnoDB select %s from %s limit 0"
                .formatted(indexed, key.stream().map(Column::sql).collect(joining(", ")), table.sql()));
        return new TargetTable("crossdock_keys", true, key);
    }

    @Override
    public void keepOnly(Session session, TargetTable table, TargetTable keyList) throws SQLException {
        session.execute("delete t from %s t left join %s s on %s where s.%s is null"
                .formatted(
                        table.sql(),
                        keyList.sql(),
                        keyList.sameValues(),
                        keyList.columns().get(0).sql()));
        session.execute("drop temporary table " + keyList.sql());
    }
}
