package io.crossdock.connectors.folder;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The hidden folder in which a subscriber's files are written before they appear. An attempt first removes the drafts
 * of earlier ones: a crash leaves nothing for long, and a node that froze has nothing left to put over a newer file.
 */
final class Drafts implements Closeable {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path folder;
    private final List<Path> own = new ArrayList<>();

    Drafts(AccountFolder parent, UUID subscriber) throws IOException {
        folder = parent.folder(".crossdock-" + subscriber).path();
        for (Path earlier : entries()) {
            Files.deleteIfExists(earlier);
        }
    }

    /** Returns the draft once it is on the disk. */
    Path write(Content content) throws IOException {
        Path draft = folder.resolve(UUID.randomUUID() + ".tmp");
        own.add(draft);
        try (FileChannel file = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), 64 * 1024)) {
            content.writeTo(out);
            out.flush();
            file.force(true);
        }
        return draft;
    }

    @Override
    public void close() throws IOException {
        for (Path draft : own) {
            Files.deleteIfExists(draft);
        }
        if (Files.isDirectory(folder) && entries().isEmpty()) {
            Files.deleteIfExists(folder);
        }
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}
