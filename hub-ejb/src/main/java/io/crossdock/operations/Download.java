package io.crossdock.operations;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;

/** A finished file, which is deleted when it is closed. */
public record Download(Path file, String mediaType, String name) implements AutoCloseable {
    public static Download of(String mediaType, String name, IOConsumer<OutputStream> content) {
        try {
            Download download = new Download(Files.createTempFile("crossdock-", ".download"), mediaType, name);
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(download.file()), 1 << 16)) {
                content.accept(out);
            } catch (IOException | RuntimeException e) {
                download.close();
                throw e;
            }
            return download;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
    }
}
