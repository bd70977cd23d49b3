package io.crossdock.server;

import static java.util.Objects.requireNonNull;

import io.crossdock.broker.Database;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Writes all that a running or stopped hub has stored to one file.")
final class BackupCommand extends FolderCommand {
    @Parameters(paramLabel = "FILE")
    private Path file;

    @Override
    @SuppressWarnings("try") // The lock is only held.
    void run() throws Exception {
        if (Files.exists(file)) {
            throw new StartFailure(file + " exists. A backup never replaces a file.");
        }
        Optional<Database> external = Services.externalDatabase();
        if (external.isPresent()) {
            // Nothing shows that a key in the data folder belongs to this database.
            write(external.get(), null);
            return;
        }
        if (Files.notExists(dataPath.resolve("postgres"))) {
            throw new StartFailure(
                    "There is no hub in " + dataPath.toAbsolutePath() + ". Name its folder with --data.");
        }
        DataFolder data = DataFolder.at(dataPath);
        DurableFile keyFile = data.secrets().file(Secrets.ENCRYPTION_KEY);
        String key = Settings.get("HUB_SECRET_KEY").isEmpty() && keyFile.exists() ? keyFile.read() : null;
        Optional<FileChannel> stopped = data.tryLock();
        if (stopped.isEmpty()) {
            write(EmbeddedPostgres.database(data, "hub"), key);
            return;
        }
        try (FileChannel lock = stopped.get();
                Services services = new Services(data)) {
            write(services.provideDatabase(), key);
        }
    }

    private void write(Database database, @Nullable String key) throws IOException, SQLException {
        if (AdminCredential.isNew(database)) {
            throw new StartFailure("The database holds no hub.");
        }

        // Only its owner can read a temporary file, and it gets its name once it is whole.
        Path draft = Files.createTempFile(requireNonNull(file.toAbsolutePath().getParent()), ".hub-", ".part");
        draft.toFile().deleteOnExit();
        Backup.write(database, key, new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16));
        try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        out.printf(
                "Wrote %s (%s).%n%s%n",
                file,
                FileUtils.byteCountToDisplaySize(Files.size(file)),
                key == null
                        ? "It lacks the key to the protected variables. Keep HUB_SECRET_KEY, or the node's secrets/secret-key, with it."
                        : "It holds the key to the protected variables, so keep it as safe as the data folder.");
    }
}
