package io.crossdock.connectors.folder;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.files.RelativePaths;
import io.crossdock.platform.Names;
import io.crossdock.platform.Settings;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A folder that is known to lie inside an account's root, with all symbolic links followed. */
record AccountFolder(Path root, Path path) {
    /** Creates what is missing. */
    static AccountFolder open(FolderSettings settings, Reach reach) throws IOException {
        Path root = Path.of(Settings.required("HUB_FILES"), Names.checked(reach.account()));
        Path real = Files.isDirectory(root)
                ? root.toRealPath()
                : Files.createDirectories(root).toRealPath();
        return new AccountFolder(real, real).folder(settings.path());
    }

    /** Creates what is missing, a step at a time, so that nothing is created beyond a link that leads out. */
    AccountFolder folder(String relative) throws IOException {
        if (!RelativePaths.isSafe(relative)) {
            throw escape(relative);
        }
        Path reached = path;
        for (String segment : RelativePaths.segments(relative)) {
            reached = create(reached.resolve(segment)).toRealPath();
            if (!reached.startsWith(root)) {
                throw escape(relative);
            }
        }
        return new AccountFolder(root, reached);
    }

    private static Path create(Path folder) throws IOException {
        try {
            Files.createDirectory(folder);
            sync(requireNonNull(folder.getParent()));
        } catch (FileAlreadyExistsException exists) {
            if (!Files.isDirectory(folder)) {
                throw new ConnectorFailure("'" + folder.getFileName() + "' is not a folder", exists);
            }
        }
        return folder;
    }

    /** Makes the folder's entries survive a power cut. */
    static void sync(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }

    /** Leaves out where the account's root is on the machine. */
    static String explain(IOException failure) {
        if (failure instanceof FileSystemException file && file.getFile() != null) {
            String kind = file.getClass().getSimpleName().replace("Exception", "");
            return Path.of(file.getFile()).getFileName() + ": " + requireNonNullElse(file.getReason(), kind);
        }
        return String.valueOf(failure.getMessage());
    }

    private static ConnectorFailure escape(String relative) {
        return new ConnectorFailure("The path '" + relative + "' leads out of the account's folder");
    }
}
