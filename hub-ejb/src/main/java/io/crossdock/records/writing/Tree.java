package io.crossdock.records.writing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A table's records with their descendants, whose rows are found by their parent in any order and in flat memory. */
public final class Tree implements Closeable {
    private record Branch(Row row, List<List<Branch>> children) implements Nested {}

    private final RowIndex index;
    private final NestedData nested;

    private Tree(DataSet data, Table table, RowIndex index) {
        this.index = index;
        if (data instanceof NestedData ready) {
            nested = ready;
        } else {
            Family family = family(data, table, List.of());
            nested = new NestedData(
                    data.schema().type(), family, Iterables.transform(data.rows(table), row -> branch(family, row)));
        }
    }

    public static Tree of(DataSet data, Table table) throws IOException {
        RowIndex index = new RowIndex();
        try {
            return new Tree(data, table, index);
        } catch (RuntimeException e) {
            index.close();
            throw e;
        }
    }

    public Family family() {
        return nested.family();
    }

    public Iterable<? extends Nested> records() {
        return nested.records();
    }

    /** A nested row does not repeat its parent's key. */
    private Family family(DataSet data, Table table, List<Integer> link) {
        return new Family(
                table,
                IntStream.range(0, table.fields().size())
                        .boxed()
                        .filter(field -> !link.contains(field))
                        .toList(),
                data.schema().childrenOf(table).stream()
                        .map(child -> indexed(data, child))
                        .toList());
    }

    private Family indexed(DataSet data, Table child) {
        List<Integer> link = requireNonNull(child.parent()).link();
        data.rows(child).forEach(row -> index.add(child, child.identity(row, link), row));
        return family(data, child, link);
    }

    private Branch branch(Family family, Row row) {
        List<List<Branch>> children = new ArrayList<>();
        for (Family child : family.children()) {
            children.add(index.find(child.table(), family.table().keyOf(row)).stream()
                    .map(found -> branch(child, found))
                    .toList());
        }
        return new Branch(row, children);
    }

    @Override
    public void close() throws IOException {
        index.close();
    }
}
