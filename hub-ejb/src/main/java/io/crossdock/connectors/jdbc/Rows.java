package io.crossdock.connectors.jdbc;

import io.crossdock.records.Row;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements on the rows of one table. No two rows of a call have the same key. */
interface Rows {
    /** @param index of a row that the table has, among those asked for */
    record Match(int index, @Nullable String counterpart) {}

    /** Why this database cannot take the row, as far as that can be told without asking it. */
    @Nullable
    String objection(Row row);

    /** The expression that takes a {@link #parameter} of this field. */
    String placeholder(int field);

    @Nullable
    Object parameter(Row row, int field);

    /** Whether inserting a key that the table has is sure to fail, and to do nothing else. */
    boolean refusesRepeats() throws SQLException;

    List<Match> find(List<Row> rows) throws SQLException;

    List<Match> update(List<Row> rows) throws SQLException;

    /** @param meanwhile work to do while the server is busy, if the statement leaves time for any */
    void insert(List<Row> rows, Runnable meanwhile) throws SQLException;

    void delete(List<Row> rows) throws SQLException;
}
