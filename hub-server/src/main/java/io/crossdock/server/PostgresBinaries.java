package io.crossdock.server;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.FileUtils;
import org.tukaani.xz.XZInputStream;

/** PostgreSQL's programs, which come as an archive on the class path. */
final class PostgresBinaries {
    private PostgresBinaries() {}

    /** Unpacks them unless that was done, and returns their {@code bin} folder. */
    static Path installIn(Path folder) throws IOException {
        URL archive = archive();
        // Named by the archive's checksum, so that a new release is unpacked beside the old.
        long checksum =
                ((JarURLConnection) archive.openConnection()).getJarEntry().getCrc();
        Path home = folder.resolve("programs-" + Long.toHexString(checksum));
        if (Files.notExists(home)) {
            Path draft = folder.resolve("programs.new");
            FileUtils.deleteDirectory(draft.toFile());
            try (InputStream content = archive.openStream()) {
                unpack(content, draft);
            }
            Files.move(draft, home, ATOMIC_MOVE);
        }
        return home.resolve("bin");
    }

    private static URL archive() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).startsWith("mac") ? "darwin" : "linux";
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm_64" : "x86_64";
        URL archive = PostgresBinaries.class.getResource("/postgres-" + system + "-" + processor + ".txz");
        if (archive == null) {
            throw new StartFailure("There is no embedded PostgreSQL for this platform. Set HUB_DB_URL.");
        }
        return archive;
    }

    private static void unpack(InputStream archive, Path target) throws IOException {
        try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive)))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path path = entry.resolveIn(target);
                FileUtils.forceMkdirParent(path.toFile());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(tar, path);
                    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
            }
        }
    }
}
