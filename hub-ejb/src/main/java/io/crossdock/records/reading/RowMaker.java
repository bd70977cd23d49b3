package io.crossdock.records.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.records.BadData;
import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import io.crossdock.records.RecordSet;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.ExpressionFailure;
import io.crossdock.records.expressions.Formula;
import io.crossdock.records.values.BadValue;
import io.crossdock.records.values.ColumnReader;
import io.crossdock.records.values.Undecided;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one record set's rows, one at a time: filter, values, map and key. It remembers a row's first fault. */
final class RowMaker {
    private static final int MOST_KEY_BYTES = 1_000;

    record Fault(@Nullable String field, @Nullable String value, String reason) {}

    private final Mapping mapping;
    private final Table table;
    private final Schema.Type type;
    private final Doubts doubts;
    private final ColumnReader[] readers;
    private final Mapping.@Nullable Computed[] computed;
    private final int[] identifying;

    /** For each field, whether it is text that a column gives as it stands. */
    private final boolean[] verbatim;

    private final BitSet absent = new BitSet();
    private BitSet sharedAbsent = new BitSet();
    private @Nullable Fault fault;
    private boolean undecided;

    RowMaker(RecordSet set, Mapping mapping, Schema.Type type, ColumnReader.Fallback fallback, Doubts doubts) {
        this.mapping = mapping;
        this.table = mapping.table();
        this.type = type;
        this.doubts = doubts;
        var spelling = new ColumnReader.Spelling(
                set.decimalMark(), set.dateOrder(), requireNonNullElse(set.zone(), ZoneOffset.UTC), fallback);
        readers = mapping.columns().stream()
                .map(column -> ColumnReader.of(column.type(), spelling))
                .toArray(ColumnReader[]::new);
        computed = new Mapping.Computed[readers.length];
        mapping.computed().forEach((field, formula) -> computed[field] = formula);
        verbatim = new boolean[table.fields().size()];
        for (int field = 0; field < verbatim.length; field++) {
            verbatim[field] =
                    computed[field] == null && table.fields().get(field).type() == FieldType.TEXT;
        }
        identifying =
                Mapping.identifying(table).stream().mapToInt(Integer::intValue).toArray();
    }

    Table table() {
        return table;
    }

    /** Starts on a record, and tells whether the filter keeps it. */
    boolean admits(Raw raw) {
        fault = null;
        undecided = false;
        return mapping.filter() == null || !isDropped(mapping.filter(), raw);
    }

    @Nullable
    Fault fault() {
        return fault;
    }

    boolean isUndecided() {
        return undecided;
    }

    /** A record that the filter cannot judge is kept, to be reported as invalid. */
    private boolean isDropped(Mapping.Filter filter, Raw raw) {

        Row inputs = inputs(filter.inputs(), raw);
        try {
            if (fault == null && !undecided && !filter.condition().test(inputs)) {
                return true;
            }
        } catch (ExpressionFailure e) {
            fail(null, null, "the filter failed: " + e.getMessage());
        }

        return false;
    }

    Row row(Raw raw) {
        if (raw.fault() != null) {
            fault = new Fault(null, null, raw.fault());
        }
        @Nullable String[] values = Arrays.copyOf(raw.texts(), verbatim.length);
        absent.clear();
        for (int field = 0; field < values.length; field++) {
            Kind kind = raw.kinds()[field];
            if (!verbatim[field] || kind == Kind.ABSENT || kind == Kind.FAULT) {
                values[field] = value(field, raw, absent, field);
            }
        }
        if (!absent.equals(sharedAbsent)) {
            sharedAbsent = (BitSet) absent.clone();
        }
        return new Row(values, sharedAbsent, raw.line());
    }

    private Row inputs(List<Integer> columns, Raw raw) {
        @Nullable String[] values = new String[columns.size()];
        BitSet lacking = new BitSet(0);
        for (int i = 0; i < values.length; i++) {
            values[i] = value(columns.get(i), raw, lacking, i);
        }
        return new Row(values, lacking, raw.line());
    }

    /** Marks the position if the value is absent. */
    private @Nullable String value(int column, Raw raw, BitSet lacking, int position) {
        Mapping.Computed formula = computed[column];
        if (formula != null) {
            return compute(column, formula, raw, lacking, position);
        }
        Kind kind = raw.kinds()[column];
        if (kind == Kind.ABSENT) {
            lacking.set(position);
        }
        String text = raw.texts()[column];
        return text == null ? null : read(column, text, kind, raw.line());
    }

    private @Nullable String compute(int column, Mapping.Computed computation, Raw raw, BitSet lacking, int position) {
        Formula formula = computation.formula();
        Row inputs = inputs(computation.inputs(), raw);
        try {
            String text = type == Schema.Type.DELTA && formula.isAbsent(inputs) ? null : formula.evaluate(inputs);
            if (text == null && !inputs.absent().isEmpty()) {
                lacking.set(position);
            }
            return text == null || formula.type() != FieldType.TEXT
                    ? text
                    : read(column, text, Kind.WRITTEN, raw.line());
        } catch (ExpressionFailure e) {
            fail(nameOf(column), null, "its map failed: " + e.getMessage());
            return null;
        }
    }

    private @Nullable String read(int column, String text, Kind kind, long line) {
        if (kind == Kind.FAULT) {
            fail(nameOf(column), null, text);
            return null;
        }
        try {
            return readers[column].read(text, kind);
        } catch (Undecided e) {
            undecided = true;
            doubts.raise(readers[column], () -> new BadData(line, nameOf(column), text, e.getMessage()));
        } catch (BadValue e) {
            fail(nameOf(column), BadValue.shortened(text), e.getMessage());
        }
        return null;
    }

    boolean isIdentified(Row row) {
        int characters = 0;
        for (int field : identifying) {
            String value = row.value(field);
            if (value == null || value.isBlank()) {
                fail(nameOf(field), null, "has no value, which a key needs");
                return false;
            }
            characters += value.length();
        }
        if (characters * 3L > MOST_KEY_BYTES
                && Arrays.stream(identifying)
                                .map(field -> requireNonNull(row.value(field)).getBytes(UTF_8).length)
                                .sum()
                        > MOST_KEY_BYTES) {
            int last = identifying[identifying.length - 1];
            fail(
                    nameOf(last),
                    BadValue.shortened(requireNonNull(row.value(last))),
                    "the key is longer than 1,000 bytes");
            return false;
        }
        return true;
    }

    private @Nullable String nameOf(int column) {
        return column < table.fields().size()
                ? table.fields().get(column).name()
                : mapping.columns().get(column).name();
    }

    private void fail(@Nullable String field, @Nullable String value, String reason) {
        if (fault == null) {
            fault = new Fault(field, value, reason);
        }
    }
}
