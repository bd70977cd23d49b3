package io.crossdock.server;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.broker.Database;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.function.IORunnable;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.postgresql.PGConnection;

/** Reads a {@link Backup} into an empty database, all or nothing. The hub's next start migrates it. */
final class Restoration implements AutoCloseable {
    /** Publishers may still hold ids that the hub gave out after the backup, and those must not name other events. */
    private static final long EVENT_ID_GAP = 1_000_000_000;

    private final ZipInputStream zip;
    final Backup.Manifest manifest;

    Restoration(Path file) throws IOException {
        zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16));
        ZipEntry first = zip.getNextEntry();
        if (first == null || !first.getName().equals(Backup.MANIFEST)) {
            throw new StartFailure(file + " is not a backup of a hub.");
        }
        JsonNode described = Backup.JSON.readTree(zip.readAllBytes());
        if (described.path("format").asInt() != Backup.FORMAT) {
            throw fromLaterRelease();
        }
        manifest = Backup.JSON.treeToValue(described, Backup.Manifest.class);
    }

    /** @param beforeCommit does what must be done if the data is there */
    void into(Database database, boolean pausesSubscriptions, IORunnable beforeCommit)
            throws IOException, SQLException {
        createTables(database);
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            connection.setAutoCommit(false);
            List<Map.Entry<String, String>> dropAndAdd = Backup.pairs(connection, """
                    select format('alter table %s drop constraint %I', conrelid::regclass, conname),
                        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
                    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace
                    union all select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
                        format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
                    from pg_trigger t join pg_class c on c.oid = tgrelid where not tgisinternal and relnamespace = current_schema()::regnamespace""");
            sql.execute(dropAndAdd.stream().map(Map.Entry::getKey).collect(Collectors.joining(";")));
            loadTables(connection);
            sql.execute(dropAndAdd.stream().map(Map.Entry::getValue).collect(Collectors.joining(";")));
            setSequences(connection);
            // A target has seen later deliveries under the old name, and would take the next ones for repeats.
            sql.execute("update subscriber set uid = gen_random_uuid(); update lease set held_until = null");
            if (pausesSubscriptions) {
                sql.execute("update subscriber set state = 'PAUSED' where state = 'ACTIVE'");
            }
            sql.execute("analyze");
            beforeCommit.run();
            connection.commit();
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private void createTables(Database database) {
        Flyway migrations = Flyway.configure(Restoration.class.getClassLoader())
                .dataSource(database.url(), database.user(), database.password())
                .locations("io/crossdock/server/db/migration")
                .target(manifest.schema())
                .load();
        if (Stream.of(migrations.info().all()).noneMatch(this::isBackedUpSchema)) {
            throw fromLaterRelease();
        }
        migrations.migrate();
        if (!isBackedUpSchema(migrations.info().current())) {
            throw new StartFailure("The database has the tables of a later hub. Restore into an empty one.");
        }
    }

    private boolean isBackedUpSchema(MigrationInfo migration) {
        return migration.getVersion().getVersion().equals(manifest.schema());
    }

    private void loadTables(Connection connection) throws IOException, SQLException {
        Set<String> missing = new TreeSet<>(manifest.tables().keySet());
        try {
            for (ZipEntry entry = zip.getNextEntry();
                    entry != null && missing.remove(entry.getName());
                    entry = zip.getNextEntry()) {
                connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyIn(
                                "copy " + Backup.withColumns(connection, manifest, entry.getName())
                                        + " from stdin (format binary)",
                                zip);
            }
        } catch (EOFException | ZipException e) {
            throw new StartFailure("The backup is damaged: " + e.getMessage(), e);
        }
        if (!missing.isEmpty()) {
            throw new StartFailure("The backup is damaged: it lacks the table "
                    + missing.iterator().next() + ".");
        }
    }

    private void setSequences(Connection connection) throws SQLException {
        Map<String, Long> sequences = new HashMap<>(manifest.sequences());
        sequences.merge("event_id", EVENT_ID_GAP, Long::sum);
        try (PreparedStatement set = connection.prepareStatement("select setval(quote_ident(?), ?)")) {
            for (Map.Entry<String, Long> sequence : sequences.entrySet()) {
                set.setString(1, sequence.getKey());
                set.setLong(2, sequence.getValue());
                set.execute();
            }
        }
    }

    private static StartFailure fromLaterRelease() {
        return new StartFailure("A later release made this backup. Restore it with that one.");
    }
}
