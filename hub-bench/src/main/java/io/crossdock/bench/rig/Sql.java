package io.crossdock.bench.rig;

import io.crossdock.broker.Database;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyInputStream;

/** Statements outside the timed work, each on a connection of its own. */
public record Sql(Database database) {
    /** The variables that give a process this database. */
    public Map<String, String> settings(String prefix) {
        return Map.of(
                prefix + "_URL",
                database.url(),
                prefix + "_USER",
                database.user(),
                prefix + "_PASSWORD",
                database.password());
    }

    public void execute(String statements) throws SQLException {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            sql.execute(statements);
        }
    }

    public String text(String query) throws SQLException {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement();
                ResultSet rows = sql.executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }

    public long number(String query) throws SQLException {
        return Long.parseLong(text(query));
    }

    public long bytes() throws SQLException {
        return number("select pg_database_size(current_database())");
    }

    /** Adds the rows of a CSV file with a header. */
    public void load(String table, Path csv) throws SQLException, IOException {
        try (Connection connection = database.connect();
                InputStream rows = Files.newInputStream(csv)) {
            connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("copy " + table + " from stdin (format csv, header)", rows);
        }
    }

    /** Reads a query's result as CSV with a header. */
    public <T> T csv(String query, IOFunction<InputStream, T> reader) throws SQLException, IOException {
        try (Connection connection = database.connect();
                InputStream rows = new PGCopyInputStream(
                        connection.unwrap(PGConnection.class), "copy (" + query + ") to stdout (format csv, header)")) {
            return reader.apply(rows);
        }
    }
}
