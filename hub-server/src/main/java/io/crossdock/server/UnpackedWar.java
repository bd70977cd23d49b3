package io.crossdock.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.examples.Expander;

/**
 * The WAR as a folder, with its third-party libraries beside it. Inside, the server would read each of their classes in
 * search of annotations, which is a quarter of the start.
 */
record UnpackedWar(Path source, Path folder, List<Path> libraries) {
    static UnpackedWar of(Path war, Path parent) throws IOException {
        Path folder = parent.resolve("hub");
        new Expander().expand("zip", war, folder);
        Path aside = Files.createDirectories(parent.resolve("hub-libraries"));
        List<Path> libraries = new ArrayList<>();
        try (Stream<Path> jars = Files.list(Files.createDirectories(folder.resolve("WEB-INF/lib")))) {
            for (Path jar : jars.sorted().toList()) {
                if (!staysInside(jar)) {
                    libraries.add(Files.move(jar, aside.resolve(jar.getFileName())));
                }
            }
        }
        return new UnpackedWar(war, folder, libraries);
    }

    /** The server finds beans and web resources only there. */
    private static boolean staysInside(Path jar) throws IOException {
        try (ZipFile content = new ZipFile(jar.toFile())) {
            return jar.getFileName().toString().startsWith("hub-")
                    || content.getEntry("META-INF/resources/webjars/") != null;
        }
    }
}
