package io.crossdock.connectors.jdbc;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A user with a password and a schema of its own, on the one PostgreSQL that all tests share. */
final class TestDatabase {
    static final String PASSWORD = "open sesame";

    private static final EmbeddedPostgres SERVER = start();

    final String user = "u" + UUID.randomUUID().toString().replace("-", "");

    TestDatabase() {
        asAdmin("create user %1$s password '%2$s'; create schema authorization %1$s".formatted(user, PASSWORD));
    }

    private static EmbeddedPostgres start() {
        try {
            EmbeddedPostgres server = EmbeddedPostgres.start();
            try (Connection admin = server.getPostgresDatabase().getConnection();
                    Statement statement = admin.createStatement()) {
                statement.execute("""
                        do $$ begin execute format(
                            'copy (values (''host all postgres all trust''), (''host all all all scram-sha-256'')) to %L',
                            current_setting('hba_file'));
                        end $$;
                        select pg_reload_conf()""");
            }
            return server;
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @SuppressWarnings("UnnecessaryAssignment") // No container injects here.
    static JdbcConnector connector() {
        JdbcConnector connector = new JdbcConnector();
        connector.sessions = new SessionPool();
        connector.sessions.clock = Clock.fixed(Instant.EPOCH, ZoneOffset.UTC);
        return connector;
    }

    static int port() {
        return SERVER.getPort();
    }

    JdbcSettings settings() {
        return settings("127.0.0.1:" + port());
    }

    JdbcSettings settings(String hosts) {
        return new JdbcSettings("jdbc:postgresql://" + hosts + "/postgres", user, PASSWORD, null, null);
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(settings().url(), user, PASSWORD);
    }

    void asAdmin(String sql) {
        try (Connection admin = SERVER.getPostgresDatabase().getConnection()) {
            run(admin, sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the rows as text, if there are any. */
    List<List<String>> run(String sql) {
        try (Connection connection = connect()) {
            return run(connection, sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    static List<List<String>> run(Connection connection, String sql) throws SQLException {
        List<List<String>> found = new ArrayList<>();
        try (Statement statement = connection.createStatement()) {
            ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null;
            while (rows != null && rows.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    values.add(rows.getString(column));
                }
                found.add(values);
            }
        }
        return found;
    }
}
