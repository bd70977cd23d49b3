package io.crossdock.records.writing;

import static java.util.Objects.requireNonNull;

import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** A table with its descendants, whose rows are found by their parent in any order and in flat memory. */
public final class Family implements Closeable {
    private final Table table;
    private final List<Integer> fields;
    private final List<Family> children;
    private final RowIndex index;

    private Family(DataSet data, Table table, List<Integer> link, RowIndex index) {
        this.table = table;
        this.index = index;
        fields = IntStream.range(0, table.fields().size())
                .boxed()
                .filter(field -> !link.contains(field))
                .toList();
        children = data.schema().childrenOf(table).stream()
                .map(child -> indexed(data, child, index))
                .toList();
    }

    public static Family of(DataSet data, Table table) throws IOException {
        RowIndex index = new RowIndex();
        try {
            return new Family(data, table, List.of(), index);
        } catch (RuntimeException e) {
            index.close();
            throw e;
        }
    }

    private static Family indexed(DataSet data, Table child, RowIndex index) {
        List<Integer> link = requireNonNull(child.parent()).link();
        data.rows(child).forEach(row -> index.add(child, child.identity(row, link), row));
        return new Family(data, child, link, index);
    }

    public Table table() {
        return table;
    }

    /** The indexes of the fields to write: a nested row does not repeat its parent's key. */
    public List<Integer> fields() {
        return fields;
    }

    public List<Family> children() {
        return children;
    }

    /** The rows of a child that belong to a row of this table, in their order. */
    public Iterable<Row> rowsOf(Family child, Row row) {
        return index.find(child.table, table.keyOf(row));
    }

    @Override
    public void close() throws IOException {
        index.close();
    }
}
