package io.crossdock.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps all that a reader finds, and serves it to a writer. */
public final class Collected implements RowSink, DataSet {
    public final Set<String> covered = new LinkedHashSet<>();
    public final Set<String> ignored = new LinkedHashSet<>();
    public final List<InvalidRow> invalid = new ArrayList<>();
    public int filtered;

    private final Schema schema;
    private final Map<String, List<Row>> rows = new HashMap<>();

    public Collected(Schema schema) {
        this.schema = schema;
    }

    /** The first table's rows, when none is invalid. */
    public List<String> all() {
        assertThat(invalid).isEmpty();
        return of(schema.tables().get(0).name());
    }

    public List<String> of(String table) {
        return rows(schema.table(table)).stream().map(Row::toString).toList();
    }

    public List<String> faults() {
        return invalid.stream().map(row -> row.asRefusal().getMessage()).toList();
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public List<Row> rows(Table table) {
        return rows.computeIfAbsent(table.name(), name -> new ArrayList<>());
    }

    @Override
    public void covers(Table table) {
        covered.add(table.name());
    }

    @Override
    public void accept(Table table, Row row) {
        assertThat(covered).contains(table.name());
        rows(table).add(row);
    }

    @Override
    public void filtered() {
        filtered++;
    }

    @Override
    public void invalid(InvalidRow row) {
        invalid.add(row);
    }

    @Override
    public void ignored(String column) {
        ignored.add(column);
    }
}
