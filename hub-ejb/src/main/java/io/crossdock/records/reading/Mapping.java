package io.crossdock.records.reading;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.RecordSet;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.Condition;
import io.crossdock.records.expressions.Formula;
import io.crossdock.records.expressions.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record set, compiled: which columns of a file it reads, and how fields and the filter come from them.
 *
 * @param columns first one for each field, unnamed if the field is computed; then those that expressions read
 * @param computed by the field's index
 */
record Mapping(
        Table table,
        List<Column> columns,
        Map<Integer, Computed> computed,
        @Nullable Filter filter) {
    /** When a file must have a column. */
    enum Need {
        ALWAYS,
        IN_A_SNAPSHOT,
        NEVER
    }

    record Column(@Nullable String name, FieldType type, Need need) {}

    /** The inputs are indexes into the columns, in the order of the expression's names. */
    record Computed(Formula formula, List<Integer> inputs) {}

    record Filter(Condition condition, List<Integer> inputs) {}

    static Mapping of(RecordSet set, Table table) {
        Problems problems = new Problems();
        Mapping mapping = compile(set, table, problems.at("The record set for " + table.name()));
        problems.refuseIfAny();
        return mapping;
    }

    static Mapping compile(RecordSet set, Table table, Problems problems) {
        List<Column> columns = new ArrayList<>();
        List<Integer> identifying = identifying(table);
        for (Field field : table.fields()) {
            Need need = field.optional() ? Need.NEVER : Need.IN_A_SNAPSHOT;
            columns.add(
                    new Column(field.name(), field.type(), identifying.contains(columns.size()) ? Need.ALWAYS : need));
        }
        Map<Integer, Computed> computed = new HashMap<>();
        requireNonNullElse(set.map(), Map.<String, String>of()).forEach((field, expression) -> {
            try {
                map(table, field, expression, columns, computed);
            } catch (Refusal wrong) {
                problems.at("map").at(field).add(wrong.getMessage());
            }
        });
        Filter filter = null;
        try {
            filter = set.filter() == null ? null : filter(table, set.filter(), columns);
        } catch (Refusal wrong) {
            problems.at("filter").add(wrong.getMessage());
        }
        return new Mapping(table, List.copyOf(columns), computed, filter);
    }

    /** The indexes of the fields that every row needs a value for. */
    static List<Integer> identifying(Table table) {
        List<Integer> link = table.parent() == null ? List.of() : table.parent().link();
        return Stream.concat(link.stream(), table.key().stream()).distinct().toList();
    }

    private static void map(
            Table table, String name, String expression, List<Column> columns, Map<Integer, Computed> computed) {
        int field = table.indexOf(name);
        if (field < 0) {
            throw Refusal.invalid(
                    "is not a field of " + table.name() + ", which has " + String.join(", ", table.fieldNames()));
        }
        Column own = columns.get(field);
        List<String> names = Scope.namesIn(expression);
        if (Scope.isName(expression)) {
            columns.set(field, new Column(names.get(0), own.type(), own.need()));
            return;
        }
        Scope scope = Scope.of(inputs(names, input -> typeOf(table, input)));
        Formula formula = scope.formula(expression);
        // Text stays text here, and is then read like a cell: in the column's spelling.
        formula = formula.type() == FieldType.TEXT ? formula : scope.formula(expression, own.type());
        computed.put(
                field,
                new Computed(
                        formula,
                        names.stream()
                                .map(input -> add(columns, new Column(input, typeOf(table, input), own.need())))
                                .toList()));
        columns.set(field, new Column(null, own.type(), Need.NEVER));
    }

    private static Filter filter(Table table, String expression, List<Column> columns) {
        List<String> names = Scope.namesIn(expression);
        Condition condition;
        try {
            condition = Scope.of(inputs(names, name -> typeOf(table, name))).condition(expression);
        } catch (Refusal wrong) {
            List<String> undeclared =
                    names.stream().filter(name -> table.indexOf(name) < 0).toList();
            throw undeclared.isEmpty()
                    ? wrong
                    : Refusal.invalid(wrong.getMessage() + ". Not a field of " + table.name()
                            + ", and so read as text: " + String.join(", ", undeclared));
        }
        List<Integer> inputs = new ArrayList<>();
        for (String name : names) {
            int field = table.indexOf(name);
            inputs.add(field < 0 ? add(columns, new Column(name, FieldType.TEXT, Need.ALWAYS)) : field);
            // Without its column, the filter would drop every row of a delta in silence.
            if (field >= 0 && columns.get(field).need() == Need.IN_A_SNAPSHOT) {
                columns.set(
                        field,
                        new Column(columns.get(field).name(), columns.get(field).type(), Need.ALWAYS));
            }
        }
        return new Filter(condition, inputs);
    }

    private static int add(List<Column> columns, Column column) {
        columns.add(column);
        return columns.size() - 1;
    }

    private static FieldType typeOf(Table table, String name) {
        int field = table.indexOf(name);
        return field < 0 ? FieldType.TEXT : table.fields().get(field).type();
    }

    private static Table inputs(List<String> names, Function<String, FieldType> types) {
        return new Table(
                "the file",
                names.stream()
                        .map(name -> new Field(0, name, types.apply(name), false))
                        .toList(),
                List.of(),
                null);
    }
}
