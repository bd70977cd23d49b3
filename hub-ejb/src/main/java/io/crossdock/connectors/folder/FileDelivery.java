package io.crossdock.connectors.folder;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivered;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Signal;
import io.crossdock.records.DataSet;
import io.crossdock.records.Output;
import io.crossdock.records.formats.Formats;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** One delivery to a folder: a file for each load. All are written before the first appears. */
final class FileDelivery {
    private record Finished(Path draft, Path destination) {}

    private final Formats formats;
    private final AccountFolder folder;
    private final Delivery delivery;
    private final List<Finished> files = new ArrayList<>();

    FileDelivery(Formats formats, AccountFolder folder, Delivery delivery) {
        this.formats = formats;
        this.folder = folder;
        this.delivery = delivery;
    }

    Delivered run() throws IOException {
        // An attempt that has been replaced must not remove the drafts of its successor.
        delivery.lease().confirm();
        long records = 0;
        try (Drafts drafts = new Drafts(folder, delivery.subscriber())) {
            if (delivery.loads().isEmpty()) {
                Path draft = drafts.write(out -> out.write(Signal.of(delivery).toJson()));
                files.add(new Finished(draft, locate(FileName.SIGNAL.fill(delivery, delivery.topic(), ""))));
            }
            for (Delivery.Load load : delivery.loads()) {
                CountedData data = new CountedData(load.data(), load.table());
                Path draft = drafts.write(out -> write(load, data, out));
                files.add(new Finished(draft, destination(load, draft)));
                records += data.count();
            }
            delivery.lease().confirm();
            for (Finished file : files) {
                Files.move(file.draft(), file.destination(), StandardCopyOption.ATOMIC_MOVE);
                AccountFolder.sync(requireNonNull(file.destination().getParent()));
            }
        }
        return new Delivered(records, 0);
    }

    private void write(Delivery.Load load, DataSet data, OutputStream out) throws IOException {
        FileName name = FileName.of(load.plan());
        String mediaType = formats.mediaTypeOfFile(name.pattern()).orElseThrow();
        Output output = new Output(data, load.table(), mediaType, Output.Audience.MACHINE);
        if (name.isGzipped()) {
            try (OutputStream gzip = new GZIPOutputStream(CloseShieldOutputStream.wrap(out), 64 * 1024)) {
                formats.write(output, gzip);
            }
        } else {
            formats.write(output, out);
        }
    }

    private Path destination(Delivery.Load load, Path draft) throws IOException {
        FileName name = FileName.of(load.plan());
        String topic = delivery.topicOf(load.plan());
        Path wanted = locate(name.fill(delivery, topic, load.table().name()));
        // Positions repeat across topics and when an event is reprocessed. A retry finds its own bytes.
        boolean taken = name.variesByDelivery()
                && Files.isRegularFile(wanted, LinkOption.NOFOLLOW_LINKS)
                && Files.mismatch(wanted, draft) >= 0;
        Path chosen = taken
                ? locate(name.madeUnique().fill(delivery, topic, load.table().name()))
                : wanted;
        if (files.stream().map(Finished::destination).anyMatch(chosen::equals)) {
            throw new ConnectorFailure("Two plans write the file " + chosen.getFileName()
                    + "; put {topic} and {table} in 'into', or give each plan a name of its own");
        }
        return chosen;
    }

    private Path locate(String relative) throws IOException {
        int start = relative.lastIndexOf('/') + 1;
        return folder.folder(relative.substring(0, start)).path().resolve(relative.substring(start));
    }
}
