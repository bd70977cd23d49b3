package io.crossdock.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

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
    private static final String[] UNDECODED = {};

    public interface Utf8Sink {
        void writeUtf8(byte[] bytes, int start, int length);
    }

    private final @Nullable String[] values;
    private final @Nullable Cells cells;
    private final int index;
    private final BitSet absent;
    private final long line;

    public Row(@Nullable String[] values, BitSet absent, long line) {
        this.values = values;
        this.cells = null;
        this.index = 0;
        this.absent = absent;
        this.line = line;
    }

    /** A row that decodes a value each time that it is asked for, and keeps all the cells alive. */
    public Row(Cells cells, int index, BitSet absent, long line) {
        this.values = UNDECODED;
        this.cells = cells;
        this.index = index;
        this.absent = absent;
        this.line = line;
    }

    /** A row without absent fields. */
    public static Row of(long line, @Nullable String... values) {
        return new Row(values, NONE, line);
    }

    /** Null if the field is empty or absent. */
    public @Nullable String value(int field) {
        return cells == null ? values[field] : cells.text(index, field);
    }

    public boolean hasValue(int field) {
        return length(field) >= 0;
    }

    /** Whether it has a value other than the empty text. */
    public boolean isFilled(int field) {
        return length(field) > 0;
    }

    public boolean contains(int field, char ascii) {
        return hasValue(field)
                && (cells == null
                        ? requireNonNull(values[field]).indexOf(ascii) >= 0
                        : cells.contains(index, field, (byte) ascii));
    }

    /** Of a field that has a value. It is part of stored fingerprints, so it never changes. */
    public long hash(int field) {
        return cells == null ? Cells.HASHER.hashBytesToLong(utf8(field)) : cells.hash(index, field);
    }

    /** For a field that has a value. */
    public void write(int field, Utf8Sink sink) {
        if (cells == null) {
            byte[] bytes = utf8(field);
            sink.writeUtf8(bytes, 0, bytes.length);
        } else {
            cells.write(index, field, sink);
        }
    }

    public boolean isAbsent(int field) {
        return absent.get(field);
    }

    public BitSet absent() {
        return absent;
    }

    public int size() {
        return cells == null ? values.length : cells.width();
    }

    /** Where the record starts in its file, counted from 1. */
    public long line() {
        return line;
    }

    /** Roughly the bytes that it takes in memory, for those who hold many. */
    public long weight() {
        long weight = 0;
        for (int field = 0; field < size(); field++) {
            int length = length(field);
            weight += length < 0 ? Integer.BYTES : length + 40L;
        }
        return weight;
    }

    /** A copy that holds its own values. */
    public Row decoded() {
        @Nullable String[] texts = new String[size()];
        for (int field = 0; field < texts.length; field++) {
            texts[field] = value(field);
        }
        return new Row(texts, absent, line);
    }

    /** This record as changed by a later delta of it. */
    public Row mergedWith(Row later) {
        @Nullable String[] merged = new String[later.size()];
        for (int field = 0; field < merged.length; field++) {
            merged[field] = later.isAbsent(field) ? value(field) : later.value(field);
        }
        BitSet stillAbsent = (BitSet) absent.clone();
        stillAbsent.and(later.absent);
        return new Row(merged, stillAbsent, later.line);
    }

    @Override
    public String toString() {
        return IntStream.range(0, size())
                .mapToObj(field -> isAbsent(field) ? "<absent>" : String.valueOf(value(field)))
                .toList()
                .toString();
    }

    /** In characters or in bytes, whichever is at hand; -1 without a value. */
    public int length(int field) {
        if (cells != null) {
            return cells.length(index, field);
        }
        String value = values[field];
        return value == null ? -1 : value.length();
    }

    private byte[] utf8(int field) {
        return requireNonNull(values[field]).getBytes(UTF_8);
    }
}
