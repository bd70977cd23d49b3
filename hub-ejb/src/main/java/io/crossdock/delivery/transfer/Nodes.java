package io.crossdock.delivery.transfer;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.connectors.Shape;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.records.DataSet;
import io.crossdock.records.Node;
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
public final class Nodes {
    private Nodes() {}

    public static List<Table> descendants(Shape shape) {
        return shape.children().stream().flatMap(child -> Stream.concat(Stream.of(child.source()), descendants(child).stream())).toList();
    }

    static void forEach(DataSet data, Shape shape, Consumer<Node> action) {
        if (shape.children().isEmpty()) {
            data.rows(shape.source()).forEach(row -> action.accept(Node.of(row)));
            return;
        }
        List<Table> nested = descendants(shape);
        DataSet wanted = DataSets.of(data.schema(), table -> nested.contains(table) ? data.rows(table) : List.of());
        try (Family family = Family.of(wanted, shape.source())) {
            data.rows(shape.source()).forEach(row -> action.accept(node(family, row)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static long weight(Node node) {
        long weight = node.row().weight();
        for (List<Node> nested : node.children().values()) {
            weight += nested.stream().mapToLong(Nodes::weight).sum();
        }
        return weight;
    }

    private static Node node(Family family, Row row) {
        Map<String, List<Node>> children = new HashMap<>();
        for (Family child : family.children()) {
            children.put(child.table().name(), Lists.newArrayList(Iterables.transform(family.rowsOf(child, row), nested -> node(child, nested))));
        }
        return new Node(row, children);
    }
}
