package io.crossdock.publishing.store;

import com.google.common.collect.Iterables;
import io.crossdock.platform.Sql;
import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;

/** Writes chunks, and reads them back against their manifest. */
@ApplicationScoped
public class Chunks {
    private enum Blocks {
        KEYS("keys"),
        ALL("keys, data");

        final String select;

        Blocks(String columns) {
            select = "select " + columns + " from chunk where part_id = ? and table_name = ? and number = ?";
        }
    }

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    KeyIndex index;

    /** A publication's records, as any version of its topic from their own on sees them. */
    public DataSet read(Manifest manifest, Schema schema) {
        return DataSets.of(schema, table -> rows(manifest, table, Blocks.ALL));
    }

    /** Rows in which only the key and the parent link are present. */
    public Iterable<Row> keys(Manifest manifest, Table table) {
        return rows(manifest, table, Blocks.KEYS);
    }

    /** For a look at one chunk. The rows must not be kept. */
    public List<Row> chunk(Part part, Table table, int number) {
        return fetch(Blocks.ALL, part.id(), table, number).undecodedRows();
    }

    /** The rows that have this key, in the chunks that the index points to. */
    public List<Row> find(KeyIndex.Hit hit, Table table, List<String> key) {
        Blocks blocks = table.key().size() == table.fields().size() ? Blocks.KEYS : Blocks.ALL;
        return hit.chunks().stream()
                .flatMap(number -> fetch(blocks, hit.part().id(), table, number).undecodedRows().stream())
                .filter(row -> key.equals(KeyIndex.keyOf(table, row)))
                .map(Row::decoded)
                .toList();
    }

    public PartWriter writer(Parts.Staged part, Executor encoders) {
        return new PartWriter(this, index, encoders, part);
    }

    Part.Extent write(Parts.Staged part, int number, ChunkDraft draft) {
        ChunkFormat.Encoded chunk = ChunkFormat.encode(part.schemaVersion(), draft);
        int written =
                sql.update("""
                with alive as (update part set touched_at = ? where id = ? returning id, account_id)
                insert into chunk select id, account_id, ?, ?, ?, ? from alive""", clock.instant(), part.id(), number, draft.table.name(), chunk.keys(), chunk.data());
        if (written == 0) {
            throw Parts.withdrawn();
        }
        return new Part.Extent(1, draft.size(), ChunkFormat.checksum(chunk.keys()), ChunkFormat.checksum(chunk.data()));
    }

    private StoredRows rows(Manifest manifest, Table table, Blocks blocks) {
        Iterable<Iterable<StoredChunk>> parts =
                Iterables.transform(manifest.parts(), part -> () -> new Reader(part, table, blocks));
        return new StoredRows(Iterables.concat(parts));
    }

    private StoredChunk fetch(Blocks blocks, long partId, Table table, int number) {
        return sql.first(
                        blocks.select,
                        row -> new StoredChunk(
                                table,
                                blocks == Blocks.KEYS
                                        ? List.of(row.getBytes(1))
                                        : List.of(row.getBytes(1), row.getBytes(2))),
                        partId,
                        table.name(),
                        number)
                .orElseThrow(() -> new DamagedData("a chunk is missing"));
    }

    private final class Reader implements Iterator<StoredChunk> {
        private final long partId;
        private final Table table;
        private final Blocks blocks;
        private final Part.Extent expected;
        private Part.Extent seen;

        Reader(Part part, Table table, Blocks blocks) {
            this.partId = part.id();
            this.table = table;
            this.blocks = blocks;
            this.expected = part.tables().getOrDefault(table.name(), Part.Extent.NONE);
            this.seen = new Part.Extent(0, 0, 0, blocks == Blocks.KEYS ? expected.dataChecksum() : 0);
        }

        @Override
        public boolean hasNext() {
            return seen.chunks() < expected.chunks();
        }

        @Override
        public StoredChunk next() {
            StoredChunk chunk = fetch(blocks, partId, table, seen.chunks());
            seen = seen.plus(chunk.extent());
            if (!hasNext() && !expected.equals(seen)) {
                throw new DamagedData("its chunks do not add up to its manifest");
            }
            return chunk;
        }
    }
}
