package io.crossdock.delivery.transfer;

import com.google.common.collect.Iterators;
import io.crossdock.connectors.Shape;
import io.crossdock.plans.RecordTree;
import io.crossdock.platform.Spool;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.records.Table;
import java.util.Iterator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The writes or the removals of one plan, spooled in their order. */
final class Changes implements Iterable<PlannedChange>, AutoCloseable {
    private final Shape shape;
    private final Spool spool = new Spool();
    private final Bytes scratch = new Bytes();
    private final Bytes tree = new Bytes();
    private boolean renames;

    Changes(Shape shape) {
        this.shape = shape;
    }

    /** @param source null for a removal */
    @SuppressWarnings("ReferenceEquality") // A plan that maps nothing gives back the very same tree.
    void add(PlannedChange.Head head, @Nullable RecordTree source, RecordTree mapped) {
        scratch.clear();
        head.writeTo(scratch);
        append(source, Shape::source);
        append(source == mapped ? null : mapped, Shape::table);
        spool.add(scratch.array(), scratch.length());
        renames |= !head.formerIdentity().isEmpty();
    }

    long size() {
        return spool.size();
    }

    boolean hasRenames() {
        return renames;
    }

    @Override
    public Iterator<PlannedChange> iterator() {
        return Iterators.transform(spool.iterator(), spooled -> new PlannedChange(shape, spooled));
    }

    @Override
    public void close() {
        spool.close();
    }

    private void append(@Nullable RecordTree record, Function<Shape, Table> side) {
        tree.clear();
        if (record != null) {
            TreeFormat.write(record, shape, side, tree);
        }
        scratch.writeNumber(tree.length());
        scratch.write(tree.array(), 0, tree.length());
    }
}
