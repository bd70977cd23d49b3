package io.crossdock.publishing.store;

import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.Arrays;
import java.util.List;

/** The rows of a chunk so far, column by column. Each is taken apart as it comes, while it is still in the processor's cache. */
final class ChunkDraft {
    private static final int FULL_WEIGHT = 4 << 20;

    final Table table;
    final Bytes lines = new Bytes();
    final ColumnFormat[] columns;

    private long[] keyHashes = new long[16];
    private int keys;
    private int size;
    private long weight;
    private long lastLine;

    ChunkDraft(Table table) {
        this.table = table;
        this.columns = new ColumnFormat[table.fields().size()];
        Arrays.setAll(columns, field -> new ColumnFormat(0));
    }

    /** With room for as much as this one holds. */
    ChunkDraft next() {
        ChunkDraft next = new ChunkDraft(table);
        Arrays.setAll(
                next.columns, field -> new ColumnFormat(columns[field].bytes().length() * 17 / 16));
        next.keyHashes = new long[keyHashes.length];
        return next;
    }

    void add(Row row) {
        size++;
        weight += row.weight();
        lines.writeNumber(row.line() - lastLine);
        lastLine = row.line();
        for (int field = 0; field < columns.length; field++) {
            columns[field].add(row, field);
        }
        List<String> key = KeyIndex.keyOf(table, row);
        if (key != null) {
            keyHashes = keys == keyHashes.length ? Arrays.copyOf(keyHashes, 2 * keys) : keyHashes;
            keyHashes[keys++] = KeyHash.of(key).high();
        }
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return size == PartWriter.CHUNK_ROWS || weight >= FULL_WEIGHT;
    }

    Marks marks() {
        return new Marks(keyHashes, keys);
    }
}
