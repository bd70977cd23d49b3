package io.crossdock.connectors.files;

import com.google.common.collect.Iterables;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Shape;
import io.crossdock.connectors.Unanswering;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Output;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.formats.Formats;
import io.crossdock.records.writing.Family;
import io.crossdock.records.writing.NestedData;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/** The content of one load's file: its writes and then its removals, less what the format cannot carry. */
final class LoadFile {
    private static final int BUFFER_BYTES = 64 * 1024;

    private final Delivery.Load load;
    private final FileName name;
    private final RecordFormat format;
    private boolean anyRefused;

    LoadFile(Delivery.Load load, Formats formats) {
        this.load = load;
        name = FileName.of(load.layout().plan());
        format = name.format(formats).orElseThrow();
    }

    Layout layout() {
        return load.layout();
    }

    /** An empty set is a file too, but records that were all refused are not: that would empty a snapshot. */
    boolean isDue() {
        return !Iterables.isEmpty(items()) || (!anyRefused && layout().handover() != Handover.CHANGES);
    }

    void write(OutputStream out) throws IOException {
        Family family = family(layout().shape());
        // A whole set has every column, whether or not some record has it.
        Schema.Type type = layout().handover().isWhole() ? Schema.Type.FULL : Schema.Type.DELTA;
        Output output = new Output(
                new NestedData(type, family, items()),
                family.table(),
                format.mediaTypes().get(0),
                Output.Audience.MACHINE);
        try (OutputStream shielded = CloseShieldOutputStream.wrap(out);
                OutputStream file = name.isGzipped() ? new GZIPOutputStream(shielded, BUFFER_BYTES) : shielded) {
            format.write(output, file);
        } catch (Refusal tooLarge) {
            throw new ConnectorFailure("File " + name.pattern() + ": " + tooLarge.getMessage(), tooLarge);
        }
    }

    void settle() {
        for (Change change : changes()) {
            String objection = anyRefused ? objection(layout().shape(), change.item()) : null;
            load.settle(
                    change,
                    objection == null || Unanswering.skips(layout(), change)
                            ? Unanswering.receipt(layout(), change)
                            : Receipt.of(Receipt.Result.REFUSED, objection));
        }
    }

    private Iterable<Change> changes() {
        return Iterables.concat(load.writes(), load.removals());
    }

    private Iterable<Item> items() {
        return Iterables.transform(Iterables.filter(changes(), this::belongs), Change::item);
    }

    private boolean belongs(Change change) {
        if (Unanswering.skips(layout(), change)) {
            return false;
        }
        boolean refused = objection(layout().shape(), change.item()) != null;
        anyRefused |= refused;
        return !refused;
    }

    /** A child's objection is its parent's, which would otherwise seem to have lost that child. */
    private @Nullable String objection(Shape shape, Item item) {
        for (int field = 0; field < item.row().size(); field++) {
            String value = item.row().value(field);
            String objection = value == null ? null : format.objection(value);
            if (objection != null) {
                return "Field '" + shape.table().fields().get(field).name() + "' of " + shape.name() + ": " + objection;
            }
        }
        for (int table = 0; table < item.children().size(); table++) {
            for (Item child : item.children().get(table)) {
                String objection = objection(shape.children().get(table), child);
                if (objection != null) {
                    return objection;
                }
            }
        }
        return null;
    }

    private static Family family(Shape shape) {
        Table table = shape.table();
        return new Family(
                new Table(shape.name(), table.fields(), table.key(), null),
                IntStream.range(0, table.fields().size()).boxed().toList(),
                shape.children().stream().map(LoadFile::family).toList());
    }
}
