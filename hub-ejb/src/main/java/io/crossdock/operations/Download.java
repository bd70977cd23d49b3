package io.crossdock.operations;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A finished file, which is deleted when it is closed. */
public record Download(Path file, String mediaType, String name) implements AutoCloseable {
    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
    }
}
