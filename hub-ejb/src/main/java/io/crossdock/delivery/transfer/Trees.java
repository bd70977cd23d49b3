package io.crossdock.delivery.transfer;

import io.crossdock.connectors.Shape;
import io.crossdock.plans.RecordTree;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.records.DataSet;
import io.crossdock.records.Table;
import io.crossdock.records.writing.Family;
import io.crossdock.records.writing.Nested;
import io.crossdock.records.writing.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads a table's records with those that a plan nests in them. */
public final class Trees {
    private Trees() {}

    public static List<Table> descendants(Shape shape) {
        return shape.children().stream()
                .flatMap(child -> Stream.concat(Stream.of(child.source()), descendants(child).stream()))
                .toList();
    }

    static void forEach(DataSet data, Shape shape, Consumer<RecordTree> action) {
        if (shape.children().isEmpty()) {
            data.rows(shape.source()).forEach(row -> action.accept(RecordTree.of(row)));
            return;
        }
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

    static long weight(RecordTree tree) {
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
