package io.crossdock.server;

import io.crossdock.broker.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Reads a backup into a new data folder, or into the empty database of HUB_DB_URL.")
final class RestoreCommand extends FolderCommand {
    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(
            names = "--resume",
            description = "Lets the subscriptions deliver as soon as the hub starts. Otherwise they are paused.")
    private boolean resumes;

    @Override
    @SuppressWarnings("try") // The lock is only held.
    void run() throws Exception {
        if (!Files.isRegularFile(file)) {
            throw new StartFailure("There is no file " + file + ".");
        }
        try (Restoration backup = new Restoration(file)) {
            DataFolder data = DataFolder.at(dataPath);
            try (AutoCloseable lock = data.lock();
                    Services services = new Services(data)) {
                logTo(data);
                Database database = services.provideDatabase();
                if (!AdminCredential.isNew(database)) {
                    throw new StartFailure(
                            "There is a hub here already, and a restore never replaces one. Choose another --data or database.");
                }
                String key = backup.manifest.secretKey();
                DurableFile keyFile = data.secrets().file(Secrets.ENCRYPTION_KEY);
                if (key != null && keyFile.exists() && !keyFile.read().equals(key)) {
                    throw new StartFailure("This folder holds another hub's secret key. Choose another --data.");
                }
                backup.into(database, !resumes, () -> {
                    if (key != null) {
                        keyFile.write(key);
                    }
                });
                out.println("Restored the hub as it was at " + backup.manifest.takenAt() + ".");
                if (key == null) {
                    out.println("Start it with the secret key that it had, as HUB_SECRET_KEY.");
                }
                if (!resumes) {
                    out.println(
                            "Its subscriptions are paused. If their targets got anything since then, resend after resuming.");
                }
            }
        }
    }
}
