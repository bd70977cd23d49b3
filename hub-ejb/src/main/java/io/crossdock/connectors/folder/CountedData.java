package io.crossdock.connectors.folder;

import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.Iterator;

/** Counts a table's rows while a format reads them, which it may do more than once. */
final class CountedData implements DataSet {
    private final DataSet data;
    private final Table counted;
    private long count;

    CountedData(DataSet data, Table counted) {
        this.data = data;
        this.counted = counted;
    }

    long count() {
        return count;
    }

    @Override
    public Schema schema() {
        return data.schema();
    }

    @Override
    public Iterable<Row> rows(Table table) {
        return table.equals(counted) ? this::countedRows : data.rows(table);
    }

    private Iterator<Row> countedRows() {
        Iterator<Row> rows = data.rows(counted).iterator();
        return new Iterator<>() {
            private long read;

            @Override
            public boolean hasNext() {
                return rows.hasNext();
            }

            @Override
            public Row next() {
                Row row = rows.next();
                count = Math.max(count, ++read);
                return row;
            }
        };
    }
}
