package io.crossdock.records;

/** Takes what a reader finds, on the reader's thread. */
public interface RowSink {
    /** The input speaks of this table, even if it turns out to have no rows. Repeats are harmless. */
    void covers(Table table);

    /** A valid row: canonical values, and every key and parent link field has one. */
    void accept(Table table, Row row);

    /** A row that no record set's filter let through. */
    void filtered();

    /** Reading goes on after an invalid row, unless this throws. */
    void invalid(InvalidRow row);

    /** A column that the topic does not declare. Repeats are harmless. */
    void ignored(String column);
}
