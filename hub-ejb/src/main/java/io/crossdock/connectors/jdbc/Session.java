package io.crossdock.connectors.jdbc;

import static java.util.stream.Collectors.joining;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Deadline;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Problems;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** A connection to a user's database. Closing it drops whatever was not committed. */
final class Session implements AutoCloseable {
    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    interface Work<T> {
        T run() throws SQLException;
    }

    private static final int PING_SECONDS = 2;

    private final Connection connection;
    private final JdbcSettings settings;
    private final Dialect dialect;

    private Session(Connection connection, JdbcSettings settings, Dialect dialect) {
        this.connection = connection;
        this.settings = settings;
        this.dialect = dialect;
    }

    static Session open(JdbcSettings settings, Reach reach) throws SQLException {
        // Variables and the allow-list may have changed since the connection was saved.
        Problems problems = new Problems();
        settings.check(reach, problems);
        ConnectorFailure.throwIfAny(problems);
        Dialect dialect = Dialect.of(settings.url());
        Connection connection = dialect.connect(settings, reach);
        Session session = new Session(connection, settings, dialect);
        try {
            session.execute(dialect.setUp(settings));
            connection.setAutoCommit(false);
            return session;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    static ConnectorFailure failure(SQLException cause) {
        return new ConnectorFailure("Database: " + explain(cause), cause);
    }

    static SQLException turnTimedOut(String name) {
        return new SQLTimeoutException("another delivery has held " + name + " for longer than the timeout");
    }

    static String explain(SQLException failure) {
        ServerErrorMessage error = failure instanceof PSQLException server ? server.getServerErrorMessage() : null;
        if (error != null) {
            return sentence(error.getMessage(), error.getDetail(), error.getWhere());
        }
        String message = String.valueOf(failure.getMessage());
        String cause = failure.getCause() == null ? null : failure.getCause().getMessage();
        return sentence(message, cause == null || message.contains(cause) ? null : cause);
    }

    static String sentence(@Nullable String... parts) {
        return Arrays.stream(parts)
                .filter(Objects::nonNull)
                .collect(joining("; "))
                .replace(".;", ";");
    }

    JdbcSettings settings() {
        return settings;
    }

    Dialect dialect() {
        return dialect;
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(sql);
        }
    }

    void update(String sql, @Nullable Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(sql)) {
            bind(statement, Arrays.asList(parameters));
            bounded(statement::execute);
        }
    }

    <T> List<T> list(String sql, Reader<T> reader, @Nullable Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(sql)) {
            return bounded(() -> list(statement, reader, Arrays.asList(parameters)));
        }
    }

    /** Empty for a statement that returns no rows. */
    static <T> List<T> list(PreparedStatement statement, Reader<T> reader, List<? extends @Nullable Object> parameters)
            throws SQLException {
        bind(statement, parameters);
        List<T> found = new ArrayList<>();
        if (statement.execute()) {
            try (ResultSet rows = statement.getResultSet()) {
                while (rows.next()) {
                    found.add(reader.read(rows));
                }
            }
        }
        return found;
    }

    static void bind(PreparedStatement statement, List<? extends @Nullable Object> parameters) throws SQLException {
        for (int i = 0; i < parameters.size(); i++) {
            statement.setObject(i + 1, parameters.get(i));
        }
    }

    <T> Optional<T> first(String sql, Reader<T> reader, @Nullable Object... parameters) throws SQLException {
        return list(sql, reader, parameters).stream().findFirst();
    }

    boolean holds(String condition, @Nullable Object... parameters) throws SQLException {
        return list("select " + condition, row -> row.getBoolean(1), parameters).get(0);
    }

    /** No timeout of MariaDB's driver ends a write to a server that has stopped reading. */
    <T> T bounded(Work<T> statement) throws SQLException {
        Deadline deadline = new Deadline(settings.silence().multipliedBy(2), () -> new Thread(this::abort).start());
        try (deadline) {
            return statement.run();
        }
    }

    private void abort() {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** If the work fails because of a record, it is undone and the transaction can go on. */
    <T> T tentatively(Work<T> work) throws SQLException {
        Savepoint before = connection.setSavepoint();
        T result;
        try {
            result = work.run();
        } catch (SQLException e) {
            if (dialect.blamesRecord(e)) {
                connection.rollback(before);
                connection.releaseSavepoint(before);
            }
            throw e;
        }
        connection.releaseSavepoint(before);
        return result;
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

    boolean isAlive() throws SQLException {
        return connection.isValid(PING_SECONDS);
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
