package io.crossdock.client;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A job in the form that {@code POST /jobs} imports. */
public final class JobBundle {
    private JobBundle() {}

    /** From a {@code job.json}, a ZIP, or a folder with {@code job.json} and {@code assets/}. */
    public static Data of(Path path) throws IOException {
        return Data.of(Files.isDirectory(path) ? zipped(path) : Files.readAllBytes(path), "application/octet-stream");
    }

    private static byte[] zipped(Path folder) throws IOException {
        List<Path> files = new ArrayList<>(List.of(folder.resolve("job.json")));
        if (Files.exists(folder.resolve("assets"))) {
            try (Stream<Path> assets = Files.walk(folder.resolve("assets"))) {
                assets.filter(Files::isRegularFile).forEach(files::add);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Path file : files) {
                zip.putNextEntry(new ZipEntry(folder.relativize(file)
                        .toString()
                        .replace(file.getFileSystem().getSeparator(), "/")));
                Files.copy(file, zip);
            }
        }
        return bytes.toByteArray();
    }
}
