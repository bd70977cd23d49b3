package io.crossdock.records.writing;

import com.google.common.collect.Iterables;
import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.List;

/** One table whose records come with their children. */
public record NestedData(Schema.Type type, Family family, Iterable<? extends Nested> records) implements DataSet {
    @Override
    public Schema schema() {
        return new Schema(0, type, List.of(family.table()));
    }

    @Override
    public Iterable<Row> rows(Table table) {
        return Iterables.transform(records, Nested::row);
    }
}
