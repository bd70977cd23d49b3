package io.crossdock.delivery.transfer;

import com.google.common.collect.Lists;
import io.crossdock.connectors.Shape;
import io.crossdock.plans.RecordTree;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.publishing.store.StoredChunk;
import io.crossdock.publishing.store.StoredRows;
import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import io.crossdock.records.writing.Family;
import io.crossdock.records.writing.Nested;
import io.crossdock.records.writing.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads a table's records with those that a plan nests in them. */
public final class Trees {
    private static final int BATCH = 4_096;
    private static final int BATCH_WEIGHT = 4 << 20;

    /** Some records, which any thread may get. They must not be kept. */
    interface Batch extends Supplier<List<RecordTree>> {}

    /** Gathers records that come one by one. */
    private static final class Gatherer implements Consumer<RecordTree> {
        private final Consumer<Batch> batches;
        private List<RecordTree> trees = new ArrayList<>();
        private long weight;

        Gatherer(Consumer<Batch> batches) {
            this.batches = batches;
        }

        @Override
        public void accept(RecordTree tree) {
            trees.add(tree);
            weight += weight(tree);
            if (trees.size() == BATCH || weight > BATCH_WEIGHT) {
                flush();
            }
        }

        void flush() {
            List<RecordTree> full = trees;
            trees = new ArrayList<>();
            weight = 0;
            if (!full.isEmpty()) {
                batches.accept(() -> full);
            }
        }
    }

    private Trees() {}

    public static List<Table> descendants(Shape shape) {
        return shape.children().stream()
                .flatMap(child -> Stream.concat(Stream.of(child.source()), descendants(child).stream()))
                .toList();
    }

    static void inBatches(DataSet data, Shape shape, Consumer<Batch> batches) {
        Gatherer gatherer = new Gatherer(batches);
        if (shape.children().isEmpty()) {
            flat(data.rows(shape.source()), gatherer);
        } else {
            nested(data, shape, gatherer);
        }
        gatherer.flush();
    }

    /** A large chunk is a batch as it is, so that values which no plan looks at are never decoded. */
    private static void flat(Iterable<Row> rows, Gatherer gatherer) {
        if (!(rows instanceof StoredRows stored)) {
            rows.forEach(row -> gatherer.accept(RecordTree.of(row)));
            return;
        }
        for (StoredChunk chunk : stored.chunks()) {
            if (chunk.isLarge()) {
                gatherer.flush();
                gatherer.batches.accept(() -> Lists.transform(chunk.undecodedRows(), RecordTree::of));
            } else {
                flat(chunk.rows(), gatherer);
            }
        }
    }

    private static void nested(DataSet data, Shape shape, Consumer<RecordTree> action) {
        List<Table> nested = descendants(shape);
        DataSet wanted = DataSets.of(
                data.schema(),
                table -> nested.contains(table) || table.equals(shape.source()) ? data.rows(table) : List.of());
        try (Tree all = Tree.of(wanted, shape.source())) {
            all.records().forEach(record -> action.accept(tree(all.family(), record)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long weight(RecordTree tree) {
        long weight = tree.row().weight();
        for (List<RecordTree> nested : tree.children().values()) {
            weight += nested.stream().mapToLong(Trees::weight).sum();
        }
        return weight;
    }

    private static RecordTree tree(Family family, Nested record) {
        Map<String, List<RecordTree>> children = new HashMap<>();
        for (int table = 0; table < family.children().size(); table++) {
            Family child = family.children().get(table);
            children.put(
                    child.table().name(),
                    record.children().get(table).stream()
                            .map(nested -> tree(child, nested))
                            .toList());
        }
        return new RecordTree(record.row(), children);
    }
}
