package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.jdbc.TargetTable.Column;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.sql.SQLException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A plan's fields, tied to the columns of its table. */
final class Binding {
    private final TableName name;
    private final Table table;
    private final TargetTable target;
    private final Handover handover;
    private final @Nullable Column[] columns;
    private final @Nullable Column counterpart;

    Binding(TableName name, Table table, TargetTable target, Handover handover, @Nullable String counterpart) {
        this.name = name;
        this.table = table;
        this.target = target;
        this.handover = handover;
        columns = new Column[table.fields().size()];
        target.match(table.fieldNames()).forEach((field, column) -> columns[field] = column);
        this.counterpart =
                counterpart == null ? null : target.match(List.of(counterpart)).get(0);
        if (counterpart != null && this.counterpart == null) {
            throw noColumn("the counterpart '" + counterpart + "'");
        }
    }

    static Binding of(Session session, Layout layout) throws SQLException {
        TableName name = TableName.of(layout.plan());
        TargetTable target = TargetTable.find(session, name)
                .orElseThrow(() -> name.failure(
                        "there is no such table; create it, set 'createTable', or name another in 'into'"));
        return new Binding(
                name,
                layout.shape().table(),
                target,
                layout.handover(),
                layout.plan().counterpart());
    }

    TableName name() {
        return name;
    }

    Table table() {
        return table;
    }

    TargetTable target() {
        return target;
    }

    /** The fields that find a row; none where rows are only added. */
    List<Integer> key() {
        return handover == Handover.APPEND ? List.of() : table.key();
    }

    boolean replaces() {
        return handover.isWhole();
    }

    /** A field needs a column only once a record has it, so older publications survive a field's addition. */
    Column column(int field) {
        Column column = columns[field];
        if (column == null) {
            throw noColumn("the field '" + table.fields().get(field).name() + "'");
        }
        return column;
    }

    /** The expression of a row's own id, where the table is called t. */
    String counterpart() {
        return counterpart == null ? "null" : "t." + counterpart.sql();
    }

    boolean hasCounterpart() {
        return counterpart != null;
    }

    /** The fields that any of the rows has. */
    List<Integer> presentIn(List<Row> rows) {
        return IntStream.range(0, columns.length)
                .filter(field -> rows.stream().anyMatch(row -> !row.isAbsent(field)))
                .boxed()
                .toList();
    }

    /** The fields that an update sets. Where rows are replaced, an absent one goes back to its default. */
    List<Integer> updatedBy(List<Row> rows) {
        List<Integer> present = presentIn(rows);
        return IntStream.range(0, columns.length)
                .filter(field -> !key().contains(field))
                .filter(field -> present.contains(field) || isReset(field))
                .boxed()
                .toList();
    }

    boolean isReset(int field) {
        Column column = columns[field];
        return replaces() && column != null && !column.equals(counterpart);
    }

    /** Why no database would take the row, or would take it only by cutting it. */
    @Nullable
    String objection(Row row) {
        for (int field : key()) {
            if (!row.hasValue(field)) {
                return "It has no value for " + column(field).name() + ", which identifies its row";
            }
        }
        for (int field = 0; field < columns.length; field++) {
            Long most = row.isAbsent(field) ? null : column(field).length();
            if (most != null
                    && row.length(field) > most
                    && requireNonNull(row.value(field)).codePoints().count() > most) {
                return "The value is too long for the column " + column(field).name() + ", which holds " + most
                        + " characters";
            }
        }
        return null;
    }

    String names(List<Integer> fields) {
        return join(fields, ", ", field -> column(field).sql());
    }

    static String join(List<Integer> fields, String separator, IntFunction<String> sql) {
        return fields.stream().map(sql::apply).collect(joining(separator));
    }

    private ConnectorFailure noColumn(String wanted) {
        return name.failure("no column matches " + wanted + "; the columns are "
                + target.columns().stream().map(Column::name).toList());
    }
}
