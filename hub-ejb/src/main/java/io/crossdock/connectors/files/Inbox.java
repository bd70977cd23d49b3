package io.crossdock.connectors.files;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A folder in which files arrive. */
public interface Inbox {
    record Entry(String name, long size, Instant modified) {

        String identity() {
            return size + " " + modified + " " + name;
        }
    }

    /** The regular files, without links and without the contents of folders. */
    List<Entry> list() throws IOException;

    /** A listed file as it is now. */
    Optional<Entry> find(String name) throws IOException;

    InputStream open(String name) throws IOException;

    void delete(String name) throws IOException;

    /** Creates the folder if it is missing. Returns false, and does nothing, if the new name is taken. */
    boolean move(String name, String folder, String newName) throws IOException;

    void write(String folder, String name, byte[] content) throws IOException;
}
