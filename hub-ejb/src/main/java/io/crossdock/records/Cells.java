package io.crossdock.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of some rows, as UTF-8 in one array for each field. They can be hashed and copied without being decoded. */
public final class Cells {
    static final Hasher64 HASHER = Hashing.komihash5_0();

    private final byte[][] columns;
    /** For each cell, row by row: where it starts, and its length plus one. A cell without a value has zeros. */
    private final int[] spans;

    public Cells(int rows, int width) {
        columns = new byte[width][];
        spans = new int[2 * rows * width];
    }

    /** With all values in one array. */
    public Cells(int rows, int width, byte[] utf8) {
        this(rows, width);
        Arrays.fill(columns, utf8);
    }

    public void setColumn(int field, byte[] utf8) {
        columns[field] = utf8;
    }

    public void set(int row, int field, int start, int length) {
        spans[at(row, field)] = start;
        spans[at(row, field) + 1] = length + 1;
    }

    int width() {
        return columns.length;
    }

    int length(int row, int field) {
        return spans[at(row, field) + 1] - 1;
    }

    @Nullable
    String text(int row, int field) {
        int length = length(row, field);
        return length < 0 ? null : new String(columns[field], spans[at(row, field)], length, UTF_8);
    }

    boolean contains(int row, int field, byte wanted) {
        byte[] column = columns[field];
        int start = spans[at(row, field)];
        for (int i = start, end = start + length(row, field); i < end; i++) {
            if (column[i] == wanted) {
                return true;
            }
        }
        return false;
    }

    long hash(int row, int field) {
        return HASHER.hashBytesToLong(columns[field], spans[at(row, field)], length(row, field));
    }

    void write(int row, int field, Row.Utf8Sink sink) {
        sink.writeUtf8(columns[field], spans[at(row, field)], length(row, field));
    }

    private int at(int row, int field) {
        return 2 * (row * columns.length + field);
    }
}
