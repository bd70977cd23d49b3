package io.crossdock.connectors.files;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Signal;
import io.crossdock.records.formats.Formats;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** One delivery to a folder: a file for each load. All are written before the first appears. */
public final class FileDelivery {
    private final Formats formats;
    private final Shelf shelf;
    private final Delivery delivery;
    /** By the paths that they are to get. */
    private final Map<String, String> finished = new LinkedHashMap<>();

    public FileDelivery(Formats formats, Shelf shelf, Delivery delivery) {
        this.formats = formats;
        this.shelf = shelf;
        this.delivery = delivery;
    }

    public void run() throws IOException {
        // An attempt that has been replaced must not remove the drafts of its successor.
        delivery.attempt().confirm();
        List<LoadFile> files = delivery.loads().stream()
                .map(load -> new LoadFile(load, formats))
                .toList();
        try (Drafts drafts = new Drafts(shelf, delivery.subscriber())) {
            if (files.isEmpty()) {
                finished.put(
                        FileName.SIGNAL.fill(delivery, delivery.topic(), ""),
                        drafts.write(out -> out.write(Signal.of(delivery).toJson())));
            }
            for (LoadFile file : files) {
                if (file.isDue()) {
                    String draft = drafts.write(file::write);
                    finished.put(destination(file.layout(), draft), draft);
                }
            }
            delivery.attempt().confirm();
            for (Map.Entry<String, String> file : finished.entrySet()) {
                shelf.move(file.getValue(), file.getKey());
            }
        }
        files.forEach(LoadFile::settle);
    }

    private String destination(Layout layout, String draft) throws IOException {
        FileName name = FileName.of(layout.plan());
        String table = layout.plan().table();
        String wanted = name.fill(delivery, layout.topic(), table);
        String unique = name.madeUnique().fill(delivery, layout.topic(), table);
        // Positions repeat across topics and when an event is reprocessed. A retry finds its own bytes.
        boolean taken =
                name.variesByDelivery() && !wanted.equals(unique) && shelf.isFile(wanted) && differ(wanted, draft);
        String chosen = taken ? unique : wanted;
        if (finished.containsKey(chosen)) {
            throw new ConnectorFailure("Two plans write the file " + chosen
                    + "; put {topic} and {table} in 'into', or give each plan a name of its own");
        }
        return chosen;
    }

    private boolean differ(String one, String other) throws IOException {
        try (InputStream first = shelf.open(one);
                InputStream second = shelf.open(other)) {
            return !IOUtils.contentEquals(first, second);
        }
    }
}
