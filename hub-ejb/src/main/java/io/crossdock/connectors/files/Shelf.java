package io.crossdock.connectors.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** A folder that files are delivered to. Paths are relative to it, and missing folders below it are created. */
public interface Shelf {
    /** The names in a folder. */
    List<String> list(String folder) throws IOException;

    /** Returns once the new file is as durable as this place can make it. */
    void write(String path, IOConsumer<OutputStream> content) throws IOException;

    /** A link is not one. */
    boolean isFile(String path) throws IOException;

    InputStream open(String path) throws IOException;

    /** Replaces any file of that name, so that a reader never sees part of either. */
    void move(String from, String to) throws IOException;

    /** A file or an empty folder, if it is there. */
    void delete(String path) throws IOException;
}
