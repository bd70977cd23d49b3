package io.crossdock.server;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.crossdock.broker.Database;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** A backup is a ZIP file: a manifest, and then every table as one snapshot saw it, in PostgreSQL's binary COPY form. */
final class Backup {
    static final int FORMAT = 1;
    static final String MANIFEST = "manifest.json";
    static final ObjectMapper JSON = new ObjectMapper();

    /**
     * @param schema the last migration that the database had
     * @param secretKey null if the hub had it from its environment
     */
    record Manifest(
            int format,
            String takenAt,
            String schema,
            @Nullable String secretKey,
            Map<String, List<String>> tables,
            Map<String, Long> sequences) {}

    private Backup() {}

    static void write(Database database, @Nullable String secretKey, OutputStream out)
            throws IOException, SQLException {
        try (Connection connection = database.connect();
                ZipOutputStream zip = new ZipOutputStream(out)) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            Manifest manifest = describe(connection, secretKey);
            // Most of it is compressed already.
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(MANIFEST));
            zip.write(JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
            CopyManager copy = connection.unwrap(PGConnection.class).getCopyAPI();
            for (String table : manifest.tables().keySet()) {
                zip.putNextEntry(new ZipEntry(table));
                BufferedOutputStream rows = new BufferedOutputStream(zip, 1 << 16);
                copy.copyOut("copy " + withColumns(connection, manifest, table) + " to stdout (format binary)", rows);
                rows.flush();
            }
        }
    }

    static String withColumns(Connection connection, Manifest manifest, String table) throws SQLException {
        PGConnection postgres = connection.unwrap(PGConnection.class);
        List<String> columns = new ArrayList<>();
        for (String column : requireNonNull(manifest.tables().get(table))) {
            columns.add(postgres.escapeIdentifier(column));
        }
        return postgres.escapeIdentifier(table) + " (" + String.join(", ", columns) + ")";
    }

    /** The rows of a query with two columns. */
    static List<Map.Entry<String, String>> pairs(Connection connection, String query) throws SQLException {
        try (Statement sql = connection.createStatement();
                ResultSet rows = sql.executeQuery(query)) {
            List<Map.Entry<String, String>> pairs = new ArrayList<>();
            while (rows.next()) {
                pairs.add(Map.entry(rows.getString(1), rows.getString(2)));
            }
            return pairs;
        }
    }

    private static Manifest describe(Connection connection, @Nullable String secretKey) throws SQLException {
        Map.Entry<String, String> schemaAndTime = pairs(
                        connection,
                        "select version, now() from flyway_schema_history order by installed_rank desc limit 1")
                .get(0);
        Map<String, List<String>> tables = pairs(connection, """
                        select table_name, column_name from information_schema.columns
                        where table_schema = current_schema() and table_name <> 'flyway_schema_history' order by table_name, ordinal_position""").stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, TreeMap::new, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        // Read after the snapshot has begun, so none is behind its rows.
        Map<String, Long> sequences = pairs(
                        connection,
                        "select sequencename, last_value from pg_sequences where schemaname = current_schema() and last_value is not null")
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, sequence -> Long.valueOf(sequence.getValue())));
        return new Manifest(FORMAT, schemaAndTime.getValue(), schemaAndTime.getKey(), secretKey, tables, sequences);
    }
}
