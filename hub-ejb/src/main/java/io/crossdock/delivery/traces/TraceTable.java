package io.crossdock.delivery.traces;

import static java.util.Objects.requireNonNull;

import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored form of a table's traces: its own key fields, so that one index serves both, and then the outcome. */
final class TraceTable {
    private static final List<Field> OUTCOME = List.of(
            new Field(1, "plan", FieldType.TEXT, false),
            new Field(2, "outcome", FieldType.TEXT, false),
            new Field(3, "reason", FieldType.TEXT, false),
            new Field(4, "counterpart", FieldType.TEXT, false),
            new Field(5, "written", FieldType.JSON, false));

    private TraceTable() {}

    static Table of(Table source) {
        List<Field> fields = Stream.concat(source.key().stream().map(source.fields()::get), OUTCOME.stream())
                .toList();
        return new Table(
                source.name(),
                fields,
                IntStream.range(0, source.key().size()).boxed().toList(),
                null);
    }

    /** Only the outcome's column, which is quick to read. */
    static Table outcomesOf(Table stored) {
        return new Table(stored.name(), List.of(OUTCOME.get(1)), List.of(), null);
    }

    static Row row(Trace trace) {
        int at = trace.key().size();
        @Nullable String[] values = new String[at + OUTCOME.size()];
        for (int i = 0; i < at; i++) {
            values[i] = trace.key().get(i);
        }
        values[at] = trace.plan();
        values[at + 1] = trace.outcome().name();
        values[at + 2] = trace.reason();
        values[at + 3] = trace.counterpart();
        values[at + 4] = trace.written();
        return Row.of(trace.line(), values);
    }

    static Trace trace(Table stored, Row row) {
        int at = stored.key().size();
        return new Trace(
                requireNonNull(row.value(at)),
                stored.name(),
                stored.keyOf(row),
                row.line(),
                RecordOutcome.valueOf(requireNonNull(row.value(at + 1))),
                row.value(at + 2),
                row.value(at + 3),
                row.value(at + 4));
    }
}
