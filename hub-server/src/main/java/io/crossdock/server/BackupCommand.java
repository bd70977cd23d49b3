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
            write(external.get());
            return;
        }
        if (Files.notExists(dataPath.resolve("postgres"))) {
            throw new StartFailure(
                    "There is no hub in " + dataPath.toAbsolutePath() + ". Name its folder with --data.");
        }
        DataFolder data = DataFolder.at(dataPath);
        Optional<FileChannel> stopped = data.tryLock();
        if (stopped.isEmpty()) {
            write(EmbeddedPostgres.database(data, "hub"));
            return;
        }
        try (FileChannel lock = stopped.get();
                Services services = new Services(data)) {
            write(services.provideDatabase());
        }
    }

    private void write(Database database) throws IOException, SQLException {
        if (AdminCredential.isNew(database)) {
            throw new StartFailure("The database holds no hub.");
        }
        DurableFile keyFile = new DurableFile(dataPath.resolve("secrets"), Secrets.ENCRYPTION_KEY);
        String key = Settings.get("HUB_SECRET_KEY").isEmpty() && keyFile.exists() ? keyFile.read() : null;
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
                        ? "Keep HUB_SECRET_KEY with it: the protected variables open with no other."
                        : "It holds the key to the protected variables, so keep it as safe as the data folder.");
    }
}
