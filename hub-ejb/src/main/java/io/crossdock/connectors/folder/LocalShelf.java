package io.crossdock.connectors.folder;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.files.RelativePaths;
import io.crossdock.connectors.files.Shelf;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** Delivers to a folder of an account on the hub's own disk. */
record LocalShelf(AccountFolder root) implements Shelf {
    private static final int BUFFER_BYTES = 64 * 1024;

    @Override
    public List<String> list(String folder) throws IOException {
        try (Stream<Path> entries = Files.list(root.folder(folder).path())) {
            return entries.map(entry -> entry.getFileName().toString()).toList();
        }
    }

    @Override
    public void write(String path, IOConsumer<OutputStream> content) throws IOException {
        try (FileChannel file =
                        FileChannel.open(locate(path), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), BUFFER_BYTES)) {
            content.accept(out);
            out.flush();
            file.force(true);
        }
    }

    @Override
    public boolean isFile(String path) throws IOException {
        return Files.isRegularFile(locate(path), LinkOption.NOFOLLOW_LINKS);
    }

    @Override
    public InputStream open(String path) throws IOException {
        return Files.newInputStream(locate(path), LinkOption.NOFOLLOW_LINKS);
    }

    @Override
    public void move(String from, String to) throws IOException {
        Path destination = Files.move(locate(from), locate(to), StandardCopyOption.ATOMIC_MOVE);
        AccountFolder.sync(requireNonNull(destination.getParent()));
    }

    @Override
    public void delete(String path) throws IOException {
        Files.deleteIfExists(locate(path));
    }

    private Path locate(String path) throws IOException {
        String folder = RelativePaths.folderOf(path);
        return root.folder(folder).path().resolve(path.substring(folder.length()));
    }
}
