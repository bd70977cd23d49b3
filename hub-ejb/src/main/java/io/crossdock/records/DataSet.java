package io.crossdock.records;

/** Records to be read, by table. */
public interface DataSet {
    Schema schema();

    /** Streams in flat memory, holds nothing open, and can be read again with the same result. */
    Iterable<Row> rows(Table table);
}
