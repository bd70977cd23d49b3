package io.crossdock.server;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file of one line that only its owner can read, and that a crash leaves whole or absent. */
record DurableFile(Path folder, String name) {
    Path path() {
        return folder.resolve(name);
    }

    boolean exists() {
        return Files.exists(path());
    }

    String read() throws IOException {
        return Files.readString(path()).strip();
    }

    void write(String line) throws IOException {
        Path draft = Files.createTempFile(folder, name, ".new");
        Files.writeString(draft, line + "\n", WRITE, SYNC);
        Files.move(draft, path(), ATOMIC_MOVE);
        try (FileChannel directory = FileChannel.open(folder)) {
            directory.force(true);
        }
    }
}
