package io.crossdock.delivery.transfer;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.connectors.Shape;
import io.crossdock.plans.RecordTree;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import io.crossdock.records.writing.Family;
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
        DataSet wanted = DataSets.of(data.schema(), table -> nested.contains(table) ? data.rows(table) : List.of());
        try (Family family = Family.of(wanted, shape.source())) {
            data.rows(shape.source()).forEach(row -> action.accept(tree(family, row)));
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

    private static RecordTree tree(Family family, Row row) {
        Map<String, List<RecordTree>> children = new HashMap<>();
        for (Family child : family.children()) {
            children.put(
                    child.table().name(),
                    Lists.newArrayList(Iterables.transform(family.rowsOf(child, row), nested -> tree(child, nested))));
        }
        return new RecordTree(row, children);
    }
}
