package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.Change;
import io.crossdock.records.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change as the table sees it. */
record Write(Change.Kind kind, Row row, @Nullable List<String> formerIdentity) {
    static Write of(Change change) {
        return new Write(change.kind(), change.item().row(), change.formerIdentity());
    }

    static List<Row> rows(List<Write> writes) {
        return writes.stream().map(Write::row).toList();
    }

    /** The row under the key that it was last sent with. */
    Row formerRow(List<Integer> key) {
        if (formerIdentity == null || formerIdentity.size() != key.size()) {
            return row;
        }
        @Nullable String[] values = new String[row.size()];
        for (int field = 0; field < values.length; field++) {
            values[field] = key.contains(field) ? formerIdentity.get(key.indexOf(field)) : row.value(field);
        }
        return new Row(values, row.absent(), row.line());
    }
}
