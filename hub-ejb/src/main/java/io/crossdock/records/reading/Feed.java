package io.crossdock.records.reading;

import static java.util.Objects.requireNonNull;

import io.crossdock.records.InvalidRow;
import io.crossdock.records.Kind;
import io.crossdock.records.Row;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import java.util.List;

/** Gives the sink one record set's rows, with those nested in them. */
record Feed(RowMaker maker, List<Feed> children) {
    boolean isFlat() {
        return children.isEmpty();
    }

    /** Returns false if the filter drops the record. A record that raises a doubt gives the sink nothing. */
    boolean take(Raw raw, RowSink sink) {
        if (!maker.admits(raw)) {
            return false;
        }
        Row row = maker.isUndecided() ? null : maker.row(raw);
        if (row == null || maker.isUndecided()) {
            return true;
        }
        Table table = maker.table();
        boolean identified = maker.isIdentified(row);
        RowMaker.Fault fault = maker.fault();
        if (fault == null) {
            sink.accept(table, row);
        } else {
            List<String> key = identified && table.hasKey() ? table.keyOf(row) : null;
            sink.invalid(new InvalidRow(table.name(), raw.line(), fault.field(), fault.value(), key, fault.reason()));
        }
        for (int i = 0; i < children.size(); i++) {
            for (Raw nested : raw.children().get(i)) {
                Raw child =
                        fault == null ? nested : nested.withFault("its parent, at line " + raw.line() + ", is invalid");
                children.get(i).takeNested(child, table, row, sink);
            }
        }
        return true;
    }

    private void takeNested(Raw raw, Table parent, Row parentRow, RowSink sink) {
        List<Integer> link = requireNonNull(maker.table().parent()).link();
        for (int i = 0; i < link.size(); i++) {
            raw.texts()[link.get(i)] = parentRow.value(parent.key().get(i));
            raw.kinds()[link.get(i)] = Kind.EXACT;
        }
        if (!take(raw, sink)) {
            sink.filtered();
        }
    }
}
