package io.crossdock.connectors.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/**
 * The hidden folder in which a subscriber's files are written before they appear. An attempt first removes the drafts
 * of earlier ones: a crash leaves nothing for long, and a node that froze has nothing left to put over a newer file.
 */
final class Drafts implements Closeable {
    private final Shelf shelf;
    private final String folder;
    private final List<String> own = new ArrayList<>();

    Drafts(Shelf shelf, UUID subscriber) throws IOException {
        this.shelf = shelf;
        folder = ".crossdock-" + subscriber;
        for (String earlier : shelf.list(folder)) {
            shelf.delete(folder + "/" + earlier);
        }
    }

    /** Returns the draft's path. */
    String write(IOConsumer<OutputStream> content) throws IOException {
        String draft = folder + "/" + UUID.randomUUID() + ".tmp";
        own.add(draft);
        shelf.write(draft, content);
        return draft;
    }

    @Override
    public void close() throws IOException {
        for (String draft : own) {
            shelf.delete(draft);
        }
        if (shelf.list(folder).isEmpty()) {
            shelf.delete(folder);
        }
    }
}
