package io.crossdock.client.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;

/** Writes a file that appears whole or not at all. */
final class WholeFile {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    static void write(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            // A device or a pipe must not be replaced.
            fill(file, file, content);
            return;
        }
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path draft = requireNonNull(target.getParent()).toRealPath().resolve(".hub-" + UUID.randomUUID() + ".part");
        // Covers Ctrl-C.
        draft.toFile().deleteOnExit();
        try {
            Files.createFile(draft);
            if (exists && Files.getFileAttributeView(draft, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            fill(draft, file, content);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void fill(Path path, Path name, Content content) throws IOException {
        boolean gzipped = name.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        try (OutputStream plain = Files.newOutputStream(path);
                OutputStream out = gzipped ? new GZIPOutputStream(plain, 1 << 16) : plain) {
            content.writeTo(out);
        }
    }
}
