package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.postgresql.PGProperty;
import org.postgresql.copy.CopyIn;
import org.postgresql.ssl.NonValidatingFactory;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** A connection to a user's database. Closing it drops whatever was not committed. */
final class Session implements AutoCloseable {
    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private static final Duration GRACE = Duration.ofSeconds(2);

    private final Connection connection;

    private Session(Connection connection) {
        this.connection = connection;
    }

    static Session open(JdbcSettings settings, Reach reach) throws SQLException {
        // Variables and the allow-list may have changed since the connection was saved.
        Problems problems = new Problems();
        settings.check(reach, problems);
        ConnectorFailure.throwIfAny(problems);
        Connection connection = new Driver().connect(settings.url(), properties(settings, reach));
        if (connection == null) {
            throw new ConnectorFailure("The PostgreSQL driver cannot read the connection's url");
        }
        Session session = new Session(connection);
        try {
            session.execute("set time zone 'UTC'; set default_transaction_isolation = 'read committed';"
                    + " set statement_timeout = " + settings.timeout().toMillis());
            connection.setAutoCommit(false);
            return session;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    private static Properties properties(JdbcSettings settings, Reach reach) {
        // The server's own timeout comes first, since its error says more.
        Duration silence = settings.timeout().plus(GRACE);
        Properties properties = new Properties();
        PGProperty.USER.set(properties, settings.user());
        // Without a password the driver would look in the .pgpass of the hub's own user.
        PGProperty.PASSWORD.set(properties, requireNonNullElse(settings.password(), ""));
        PGProperty.APPLICATION_NAME.set(properties, "Crossdock");
        PGProperty.SOCKET_FACTORY.set(properties, GuardedSockets.class.getName());
        PGProperty.SOCKET_FACTORY_ARG.set(properties, Json.write(new GuardedSockets.Rules(reach, silence.toMillis())));
        PGProperty.SOCKET_TIMEOUT.set(properties, (int) silence.toSeconds());
        PGProperty.TCP_KEEP_ALIVE.set(properties, true);
        PGProperty.MAX_RESULT_BUFFER.set(properties, "20percent");
        PGProperty.BINARY_TRANSFER.set(properties, false);
        if (!reach.trusted()) {
            // Neither the client certificate nor the Kerberos ticket of the hub's own user.
            PGProperty.SSL_FACTORY.set(properties, NonValidatingFactory.class.getName());
            PGProperty.GSS_ENC_MODE.set(properties, "disable");
            PGProperty.REQUIRE_AUTH.set(properties, "!gss,!sspi");
        }
        properties.putAll(settings.options());
        return properties;
    }

    /** Quotes a name. */
    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    static ConnectorFailure failure(SQLException cause) {
        return new ConnectorFailure("Database: " + explain(cause), cause);
    }

    static String explain(SQLException failure) {
        ServerErrorMessage error = failure instanceof PSQLException server ? server.getServerErrorMessage() : null;
        Throwable cause = failure.getCause();
        Stream<@Nullable String> parts = error == null
                ? Stream.<@Nullable String>of(failure.getMessage(), cause == null ? null : cause.getMessage())
                : Stream.<@Nullable String>of(error.getMessage(), error.getDetail(), error.getWhere());
        return parts.filter(Objects::nonNull).collect(Collectors.joining("; ")).replace(".;", ";");
    }

    /** Returns the number of rows changed. */
    long execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(sql);
            return statement.getLargeUpdateCount();
        }
    }

    <T> List<T> list(String sql, Reader<T> reader, Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            List<T> found = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    found.add(reader.read(rows));
                }
            }
            return found;
        }
    }

    boolean holds(String condition, Object... parameters) throws SQLException {
        return list("select " + condition, row -> row.getBoolean(1), parameters).get(0);
    }

    /** Waits for other deliveries that hold this name, and holds it until the transaction ends. */
    void takeTurn(String name) throws SQLException {
        list("select 1 from pg_advisory_xact_lock(hashtext('crossdock'), hashtext(?))", row -> row.getInt(1), name);
    }

    PreparedStatement prepare(String sql) throws SQLException {
        return connection.prepareStatement(sql);
    }

    CopyIn copyInto(String table) throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI().copyIn("copy " + table + " from stdin");
    }

    /** For all transactions to come. */
    void forbidWrites() throws SQLException {
        connection.setReadOnly(true);
    }

    void commit() throws SQLException {
        connection.commit();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
