package io.crossdock.connectors.folder;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.files.Inbox;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An inbox on the hub's own disk. It follows no link to a file. */
final class LocalInbox implements Inbox {
    private final AccountFolder inbox;
    /** A name in a foreign encoding does not lead back to its file. */
    private final Map<String, Path> listed = new HashMap<>();

    LocalInbox(AccountFolder inbox) {
        this.inbox = inbox;
    }

    @Override
    public List<Entry> list() throws IOException {
        listed.clear();
        try (Stream<Path> paths = Files.list(inbox.path())) {
            paths.forEach(path -> listed.put(path.getFileName().toString(), path));
        }
        List<Entry> files = new ArrayList<>();
        for (String name : listed.keySet()) {
            find(name).ifPresent(files::add);
        }
        return files;
    }

    @Override
    public Optional<Entry> find(String name) throws IOException {
        try {
            return Optional.of(Files.readAttributes(path(name), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS))
                    .filter(BasicFileAttributes::isRegularFile)
                    .map(file ->
                            new Entry(name, file.size(), file.lastModifiedTime().toInstant()));
        } catch (NoSuchFileException gone) {
            return Optional.empty();
        }
    }

    @Override
    public InputStream open(String name) throws IOException {
        return Files.newInputStream(path(name), LinkOption.NOFOLLOW_LINKS);
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(path(name));
    }

    @Override
    public boolean move(String name, String folder, String newName) throws IOException {
        Path destination = inbox.folder(folder).path().resolve(newName);
        if (Files.exists(destination, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        Files.move(path(name), destination);
        return true;
    }

    @Override
    public void write(String folder, String name, byte[] content) throws IOException {
        Path file = inbox.folder(folder).path().resolve(name);
        Files.deleteIfExists(file);
        Files.write(file, content, StandardOpenOption.CREATE_NEW);
    }

    private Path path(String name) {
        return requireNonNull(listed.get(name));
    }
}
