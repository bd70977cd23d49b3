package io.crossdock.server;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Everything that one hub keeps. */
public final class DataFolder {
    /** PostgreSQL's tools pass their own path through a shell. */
    private static final Pattern UNSAFE = Pattern.compile("[\"$`\\\\\\p{Cntrl}]");

    private final Path root;

    private DataFolder(Path root) {
        this.root = root;
    }

    /** Creates the folder if it is new. */
    public static DataFolder at(Path path) {
        try {
            requireSafe(path);
            return new DataFolder(requireSafe(Files.createDirectories(path).toRealPath()));
        } catch (IOException e) {
            throw new StartFailure("The data folder " + path + " cannot be created: " + e, e);
        }
    }

    /** Keeps other hubs out until the result is closed or this process ends, however it ends. */
    AutoCloseable lock() throws IOException {
        return tryLock()
                .orElseThrow(() -> new StartFailure("The data folder " + root
                        + " is in use by another hub. Stop that one, or choose another --data."));
    }

    /** Empty if a hub is running here. */
    Optional<FileChannel> tryLock() throws IOException {
        FileChannel file = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
        if (file.tryLock() == null) {
            file.close();
            return Optional.empty();
        }
        return Optional.of(file);
    }

    public Path root() {
        return root;
    }

    public Secrets secrets() throws IOException {
        return new Secrets(ownersOnly("secrets"));
    }

    public Path logs() throws IOException {
        return ownersOnly("logs");
    }

    /** Other programs fetch what the hub writes here, so the umask decides who may. */
    public Path files() throws IOException {
        return Files.createDirectories(root.resolve("files"));
    }

    Path postgres() throws IOException {
        return ownersOnly("postgres");
    }

    Path broker() throws IOException {
        return ownersOnly("broker");
    }

    /** Payara's working files, which nothing needs after a stop. */
    Path emptyPayaraFolder() throws IOException {
        FileUtils.deleteDirectory(root.resolve("payara-runtime").toFile());
        return ownersOnly("payara-runtime");
    }

    private Path ownersOnly(String name) throws IOException {
        Path folder = Files.createDirectories(root.resolve(name));
        return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }

    private static Path requireSafe(Path path) {
        if (UNSAFE.matcher(path.toString()).find()) {
            throw new StartFailure("The data folder's path may not hold \", $, ` or \\: " + path);
        }
        return path;
    }
}
