package io.crossdock.publishing.store;

import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.List;

/** A chunk that is fetched and verified, and still compressed. Any thread may read it. */
public final class StoredChunk {
    private static final int LARGE_BYTES = 16 << 10;

    private final Table table;
    private final List<byte[]> blocks;
    private final int size;

    StoredChunk(Table table, List<byte[]> blocks) {
        this.table = table;
        this.blocks = blocks;
        this.size = blocks.stream().mapToInt(ChunkFormat::verify).max().orElseThrow();
    }

    public List<Row> rows() {
        return ChunkFormat.decode(table, blocks);
    }

    /** For one who looks at few values and keeps no row, since each row holds on to the whole chunk. */
    public List<Row> undecodedRows() {
        return ChunkFormat.unpack(table, blocks);
    }

    /** Whether it is worth a step of its own on another thread. */
    public boolean isLarge() {
        return size == PartWriter.CHUNK_ROWS || blocks.stream().anyMatch(block -> block.length >= LARGE_BYTES);
    }

    /** Without its data block, the data's checksum is 0. */
    Part.Extent extent() {
        return new Part.Extent(
                1,
                size,
                ChunkFormat.checksum(blocks.get(0)),
                blocks.size() == 2 ? ChunkFormat.checksum(blocks.get(1)) : 0);
    }
}
