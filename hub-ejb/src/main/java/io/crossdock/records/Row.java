package io.crossdock.records;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One record: a value in {@link FieldType canonical text} for each field of its table. A field is in one of three
 * states: it has a value, it is empty ({@code null}), or it is absent, which leaves an earlier value alone.
 *
 * <p>A row takes over the array and the set that it is given, and rows may share one set. Nobody changes them later.
 */
public final class Row {
    private static final BitSet NONE = new BitSet(0);

    private final @Nullable String[] values;
    private final BitSet absent;
    private final long line;

    public Row(@Nullable String[] values, BitSet absent, long line) {
        this.values = values;
        this.absent = absent;
        this.line = line;
    }

    /** A row without absent fields. */
    public static Row of(long line, @Nullable String... values) {
        return new Row(values, NONE, line);
    }

    /** Null if the field is empty or absent. */
    public @Nullable String value(int field) {
        return values[field];
    }

    public boolean isAbsent(int field) {
        return absent.get(field);
    }

    public BitSet absent() {
        return absent;
    }

    public int size() {
        return values.length;
    }

    /** Where the record starts in its file, counted from 1. */
    public long line() {
        return line;
    }

    /** Roughly the bytes that it takes in memory, for those who hold many. */
    public long weight() {
        long weight = 0;
        for (String value : values) {
            weight += value == null ? Integer.BYTES : value.length() + 40L;
        }
        return weight;
    }

    /** This record as changed by a later delta of it. */
    public Row mergedWith(Row later) {
        @Nullable String[] merged = later.values.clone();
        later.absent.stream().forEach(field -> merged[field] = values[field]);
        BitSet stillAbsent = (BitSet) absent.clone();
        stillAbsent.and(later.absent);
        return new Row(merged, stillAbsent, later.line);
    }

    @Override
    public String toString() {
        return IntStream.range(0, values.length)
                .mapToObj(field -> isAbsent(field) ? "<absent>" : String.valueOf(values[field]))
                .toList()
                .toString();
    }
}
