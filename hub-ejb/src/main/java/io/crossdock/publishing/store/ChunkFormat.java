package io.crossdock.publishing.store;

import static java.util.Objects.requireNonNull;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import io.crossdock.records.Cells;
import io.crossdock.records.Field;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * Encodes rows column by column, which compresses well and lets keys be read alone. docs/storage.md gives the layout.
 * Columns are known by field id, so a chunk reads under any later version of its table.
 */
final class ChunkFormat {
    private static final int VERSION = 1;
    private static final int LINES = 0;

    private static final int SMALLEST_WORTH_COMPRESSING = 128;

    /** The two blocks of a chunk: lines, key and parent link; and all other columns. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Encoded(byte[] keys, byte[] data) {}

    private ChunkFormat() {}

    static Encoded encode(int schemaVersion, ChunkDraft draft) {
        Table table = draft.table;
        ColumnFormat[] columns = draft.columns;
        Bytes keys = header(schemaVersion, draft.size());
        Bytes data = header(schemaVersion, draft.size());
        int longest =
                Stream.of(columns).mapToInt(column -> column.bytes().length()).reduce(draft.lines.length(), Math::max);
        byte[] packed = new byte[(int) Zstd.compressBound(longest)];
        try (ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(1)) {
            append(keys, LINES, draft.lines, zstd, packed);
            for (int field = 0; field < columns.length; field++) {
                boolean identifies = table.key().contains(field)
                        || (table.parent() != null && table.parent().link().contains(field));
                append(identifies ? keys : data, table.fields().get(field).id(), columns[field].bytes(), zstd, packed);
            }
        }
        return new Encoded(withChecksum(keys), withChecksum(data));
    }

    /** The blocks must be {@link #verify verified}. A field that none of them holds is absent. */
    static List<Row> decode(Table table, List<byte[]> blocks) {
        List<Row> rows = unpack(table, blocks);
        rows.replaceAll(Row::decoded);
        return rows;
    }

    /** As {@link #decode}, but the rows leave their values where they lie. */
    static List<Row> unpack(Table table, List<byte[]> blocks) {
        Map<Integer, Bytes> columns = new HashMap<>();
        Set<Integer> wanted = Stream.concat(
                        Stream.of(LINES), table.fields().stream().map(Field::id))
                .collect(Collectors.toSet());
        int count = 0;
        for (byte[] block : blocks) {
            count = readColumns(block, wanted, columns);
        }
        Cells cells = new Cells(count, table.fields().size());
        BitSet alwaysAbsent = new BitSet();

        List<Integer> patchy = new ArrayList<>();
        BitSet[] lacking = new BitSet[table.fields().size()];
        for (int field = 0; field < lacking.length; field++) {
            Bytes column = columns.get(table.fields().get(field).id());
            lacking[field] = column == null ? new BitSet(0) : ColumnFormat.read(column, count, field, cells);
            if (column == null || lacking[field].cardinality() == count) {
                alwaysAbsent.set(field);
            } else if (!lacking[field].isEmpty()) {
                patchy.add(field);
            }
        }
        Bytes lines = requireNonNull(columns.get(LINES));
        List<Row> rows = new ArrayList<>(count);
        long line = 0;
        for (int row = 0; row < count; row++) {
            BitSet own = patchy.isEmpty() ? alwaysAbsent : (BitSet) alwaysAbsent.clone();
            for (int i = 0; i < patchy.size(); i++) {
                own.set(patchy.get(i), lacking[patchy.get(i)].get(row));
            }
            line += lines.readNumber();
            rows.add(new Row(cells, row, own, line));
        }
        return rows;
    }

    /** Checks a block against its checksum, and returns its number of rows. */
    static int verify(byte[] stored) {
        int end = stored.length - Integer.BYTES;
        if (end < 0 || crc(stored, end) != checksum(stored)) {
            throw new DamagedData("a chunk does not match its checksum");
        }
        return readHeader(new Bytes(stored));
    }

    /** The checksum that ends a block. */
    static long checksum(byte[] block) {
        return Integer.toUnsignedLong(ByteBuffer.wrap(block).getInt(block.length - Integer.BYTES));
    }

    private static Bytes header(int schemaVersion, int rows) {
        Bytes block = new Bytes(new byte[rows * 16]);
        block.writeNumber(VERSION);
        block.writeNumber(schemaVersion);
        block.writeNumber(rows);
        return block;
    }

    private static int readHeader(Bytes block) {
        if (block.readInt() != VERSION) {
            throw new DamagedData("a chunk was written by a newer release");
        }
        block.readInt();
        return block.readInt();
    }

    private static void append(Bytes block, int id, Bytes column, ZstdCompressCtx zstd, byte[] packed) {
        int raw = column.length();
        int stored = raw < SMALLEST_WORTH_COMPRESSING
                ? raw
                : Math.min(raw, zstd.compressByteArray(packed, 0, packed.length, column.array(), 0, raw));
        block.writeNumber(id);
        block.writeNumber(raw);
        block.writeNumber(stored);
        block.write(stored == raw ? column.array() : packed, 0, stored);
    }

    private static byte[] withChecksum(Bytes block) {
        return ByteBuffer.allocate(block.length() + Integer.BYTES)
                .put(block.array(), 0, block.length())
                .putInt((int) crc(block.array(), block.length()))
                .array();
    }

    /** Returns the number of rows. */
    private static int readColumns(byte[] stored, Set<Integer> wanted, Map<Integer, Bytes> columns) {
        int end = stored.length - Integer.BYTES;
        Bytes block = new Bytes(stored);
        int count = readHeader(block);
        while (block.length() < end) {
            int id = block.readInt();
            int rawLength = block.readInt();
            int length = block.readInt();
            int start = block.skip(length);
            if (!wanted.contains(id)) {
                continue;
            }
            byte[] raw = new byte[rawLength];
            if (length == raw.length) {
                System.arraycopy(stored, start, raw, 0, length);
            } else {
                Zstd.decompressByteArray(raw, 0, raw.length, stored, start, length);
            }
            columns.put(id, new Bytes(raw));
        }
        return count;
    }

    private static long crc(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return crc.getValue();
    }
}
