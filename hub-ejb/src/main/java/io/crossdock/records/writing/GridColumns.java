package io.crossdock.records.writing;

import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.BitSet;
import java.util.Iterator;
import java.util.stream.IntStream;

/** Chooses the columns of a table file. */
public final class GridColumns {
    private GridColumns() {}

    /** The indexes of the fields. A delta leaves out those absent from every row, since an empty cell would clear them. */
    public static int[] of(DataSet data, Table table) {
        BitSet alwaysAbsent = new BitSet();
        if (data.schema().type() == Schema.Type.DELTA) {
            Iterator<Row> rows = data.rows(table).iterator();
            if (rows.hasNext()) {
                alwaysAbsent.or(rows.next().absent());
            }
            while (!alwaysAbsent.isEmpty() && rows.hasNext()) {
                alwaysAbsent.and(rows.next().absent());
            }
        }
        return IntStream.range(0, table.fields().size())
                .filter(field -> !alwaysAbsent.get(field))
                .toArray();
    }
}
