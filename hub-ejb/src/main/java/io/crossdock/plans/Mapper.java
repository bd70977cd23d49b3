package io.crossdock.plans;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.crossdock.connectors.Shape;
import io.crossdock.platform.Problems;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.ExpressionFailure;
import io.crossdock.records.expressions.Formula;
import io.crossdock.records.expressions.Scope;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the records of one table, and those nested in them, into the target's fields. */
final class Mapper {
    private static final Hasher64 HASHER = Hashing.komihash5_0();
    /**
     * A field of the target.
     *
     * @param copied the index of the source field that it passes on, or -1
     * @param formula null if it is a copy, or has no source at all
     */
    record Column(
            String name,
            FieldType type,
            int copied,
            @Nullable Formula formula) {}

    private final List<Column> columns;
    private final List<Mapper> children;
    private final Shape shape;
    private final long[] labels;
    private final boolean passesRowsOn;

    Mapper(String name, Table source, List<Column> columns, List<Integer> key, List<Mapper> children) {
        this.columns = columns;
        this.children = children;
        passesRowsOn = columns.size() == source.fields().size()
                && IntStream.range(0, columns.size())
                        .allMatch(i -> columns.get(i).copied() == i);
        List<Field> fields = IntStream.range(0, columns.size())
                .mapToObj(i ->
                        new Field(i + 1, columns.get(i).name(), columns.get(i).type(), false))
                .toList();
        shape = new Shape(
                name,
                source,
                new Table(source.name(), fields, key, null),
                children.stream().map(Mapper::shape).toList());
        labels = columns.stream()
                .mapToLong(column -> HASHER.hashCharsToLong(column.name() + ":" + column.type()))
                .toArray();
    }

    /** Every field under its own name, or else what the map says. */
    static List<Column> columns(
            Table source, @Nullable Map<String, String> map, List<Integer> leftOut, Scope scope, Problems problems) {
        List<Column> columns = new ArrayList<>();
        if (map == null) {
            IntStream.range(0, source.fields().size())
                    .filter(i -> !leftOut.contains(i))
                    .forEach(i -> columns.add(new Column(
                            source.fields().get(i).name(),
                            source.fields().get(i).type(),
                            i,
                            null)));
            return columns;
        }
        if (map.isEmpty()) {
            problems.add("needs at least one field");
        }
        map.forEach((name, expression) -> problems.at(name)
                .attempt(() -> scope.formula(expression))
                .ifPresent(formula -> columns.add(new Column(
                        name,
                        formula.type(),
                        formula.plainField().orElse(-1),
                        formula.plainField().isPresent() ? null : formula))));
        return columns;
    }

    Shape shape() {
        return shape;
    }

    /** Returns the very same tree if nothing about it changes. */
    RecordTree map(RecordTree source) {
        Row row = passesRowsOn ? source.row() : map(source.row());
        if (children.isEmpty()) {
            return passesRowsOn ? source : RecordTree.of(row);
        }
        Map<String, List<RecordTree>> nested = new HashMap<>();
        children.forEach(child -> nested.put(
                child.shape.source().name(),
                source.childrenIn(child.shape).stream().map(child::map).toList()));
        return new RecordTree(row, nested);
    }

    /** Absent fields leave no mark, so adding one to the topic sends nothing again. */
    long fingerprint(RecordTree mapped, long seed) {
        Row row = mapped.row();
        // Each field's share has its label mixed in, so a sum will do, and no field waits for the one before it.
        long fields = 0;
        for (int i = 0; i < labels.length; i++) {
            if (row.hasValue(i)) {
                fields += HASHER.hashLongLongToLong(labels[i], row.hash(i));
            } else if (!row.isAbsent(i)) {
                fields += labels[i];
            }
        }
        long hash = HASHER.hashLongLongToLong(seed, fields);
        for (Mapper child : children) {
            for (RecordTree tree : mapped.childrenIn(child.shape)) {
                hash = child.fingerprint(tree, hash + HASHER.hashCharsToLong(child.shape.name()));
            }
            hash = HASHER.hashLongLongToLong(
                    hash, mapped.childrenIn(child.shape).size());
        }
        return hash;
    }

    private Row map(Row source) {
        @Nullable String[] values = new String[columns.size()];
        BitSet absent = new BitSet();
        for (int i = 0; i < values.length; i++) {
            Column column = columns.get(i);
            Formula formula = column.formula();
            if (formula == null ? column.copied() < 0 || source.isAbsent(column.copied()) : formula.isAbsent(source)) {
                absent.set(i);
            } else {
                values[i] = formula == null ? source.value(column.copied()) : evaluate(column, formula, source);
            }
        }
        return new Row(values, absent, source.line());
    }

    private static @Nullable String evaluate(Column column, Formula formula, Row source) {
        try {
            return formula.evaluate(source);
        } catch (ExpressionFailure e) {
            throw new ExpressionFailure("The field '" + column.name() + "' cannot be computed: " + e.getMessage());
        }
    }
}
