package io.crossdock.publishing.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.records.Cells;
import io.crossdock.records.Row;
import java.util.BitSet;

/**
 * One field's values in a chunk. A value that is one of the last few literal ones is written as a reference, which
 * saves encoding and compressing the texts that many rows share.
 */
final class ColumnFormat {
    private static final int ABSENT = 0;
    private static final int EMPTY = 1;
    private static final int FIRST_REFERENCE = 2;
    private static final int REMEMBERED = 4;
    private static final int LITERAL = FIRST_REFERENCE + REMEMBERED;

    private final Bytes bytes;
    private final String[] recent = new String[REMEMBERED];
    private int literals;

    ColumnFormat(int capacity) {
        bytes = new Bytes(new byte[capacity]);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing texts would cost more than it saves.
    void add(Row row, int field) {
        String value = row.value(field);
        if (value == null) {
            bytes.writeNumber(row.isAbsent(field) ? ABSENT : EMPTY);
            return;
        }
        for (int slot = 0; slot < REMEMBERED; slot++) {
            if (recent[slot] == value) {
                bytes.writeNumber(FIRST_REFERENCE + (long) slot);
                return;
            }
        }
        recent[literals++ % REMEMBERED] = value;
        byte[] utf8 = value.getBytes(UTF_8);
        bytes.writeNumber(LITERAL + (long) utf8.length);
        bytes.write(utf8);
    }

    Bytes bytes() {
        return bytes;
    }

    /** Tells the cells where a field's values lie, and returns the rows that lack it. */
    static BitSet read(Bytes column, int rows, int field, Cells cells) {
        cells.setColumn(field, column.array());
        BitSet lacking = new BitSet(0);
        int[] starts = new int[REMEMBERED];
        int[] lengths = new int[REMEMBERED];
        int literals = 0;
        for (int row = 0; row < rows; row++) {
            int tag = column.readInt();
            if (tag >= LITERAL) {
                int slot = literals++ % REMEMBERED;
                lengths[slot] = tag - LITERAL;
                starts[slot] = column.skip(tag - LITERAL);
                cells.set(row, field, starts[slot], lengths[slot]);
            } else if (tag >= FIRST_REFERENCE) {
                cells.set(row, field, starts[tag - FIRST_REFERENCE], lengths[tag - FIRST_REFERENCE]);
            } else if (tag == ABSENT) {
                lacking.set(row);
            }
        }
        return lacking;
    }
}
