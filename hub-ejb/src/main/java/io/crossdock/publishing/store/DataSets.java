package io.crossdock.publishing.store;

import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.function.Function;

public final class DataSets {
    private DataSets() {}

    public static DataSet of(Schema schema, Function<Table, Iterable<Row>> rows) {
        return new DataSet() {
            @Override
            public Schema schema() {
                return schema;
            }

            @Override
            public Iterable<Row> rows(Table table) {
                return rows.apply(table);
            }
        };
    }
}
