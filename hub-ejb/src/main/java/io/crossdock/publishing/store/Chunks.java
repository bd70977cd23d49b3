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
    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    KeyIndex index;

    /** A publication's records, as any version of its topic from their own on sees them. */
    public DataSet read(Manifest manifest, Schema schema) {
        return DataSets.of(schema, table -> rows(manifest, table, "select keys, data"));
    }

    /** Rows in which only the key and the parent link are present. */
    public Iterable<Row> keys(Manifest manifest, Table table) {
        return rows(manifest, table, "select keys");
    }

    public List<Row> chunk(Part part, Table table, int number) {
        return ChunkFormat.decode(table, blocks("select keys, data", part.id(), table, number));
    }

    /** The rows that have this key, in the chunks that the index points to. */
    public List<Row> find(KeyIndex.Hit hit, Table table, List<String> key) {
        return hit.chunks().stream()
                .flatMap(number -> chunk(hit.part(), table, number).stream())
                .filter(row -> KeyIndex.keyOf(table, row).filter(key::equals).isPresent())
                .toList();
    }

    public PartWriter writer(Parts.Staged part, Executor encoders) {
        return new PartWriter(this, index, encoders, part);
    }

    Part.Extent write(long partId, int schemaVersion, Table table, int number, List<Row> rows) {
        ChunkFormat.Encoded chunk = ChunkFormat.encode(schemaVersion, table, rows);
        int written = sql.update("""
                with alive as (update part set touched_at = ? where id = ? returning id, account_id)
                insert into chunk select id, account_id, ?, ?, ?, ? from alive""", clock.instant(), partId, number, table.name(), chunk.keys(), chunk.data());
        if (written == 0) {
            throw Parts.withdrawn();
        }
        return new Part.Extent(1, rows.size(), ChunkFormat.checksum(chunk.keys()), ChunkFormat.checksum(chunk.data()));
    }

    private Iterable<Row> rows(Manifest manifest, Table table, String select) {
        Iterable<Iterable<List<Row>>> parts =
                Iterables.transform(manifest.parts(), part -> () -> new Reader(part, table, select));
        return Iterables.concat(Iterables.concat(parts));
    }

    private List<byte[]> blocks(String select, long partId, Table table, int number) {
        return sql.first(
                        select + " from chunk where part_id = ? and table_name = ? and number = ?",
                        row -> row.getMetaData().getColumnCount() == 1
                                ? List.of(row.getBytes(1))
                                : List.of(row.getBytes(1), row.getBytes(2)),
                        partId,
                        table.name(),
                        number)
                .orElseThrow(() -> new DamagedData("a chunk is missing"));
    }

    private final class Reader implements Iterator<List<Row>> {
        private final long partId;
        private final Table table;
        private final String select;
        private final Part.Extent expected;
        private Part.Extent seen = Part.Extent.NONE;

        Reader(Part part, Table table, String select) {
            this.partId = part.id();
            this.table = table;
            this.select = select;
            this.expected = part.tables().getOrDefault(table.name(), Part.Extent.NONE);
        }

        @Override
        public boolean hasNext() {
            return seen.chunks() < expected.chunks();
        }

        @Override
        public List<Row> next() {
            List<byte[]> blocks = blocks(select, partId, table, seen.chunks());
            List<Row> rows = ChunkFormat.decode(table, blocks);
            boolean whole = blocks.size() == 2;
            seen = seen.plus(new Part.Extent(
                    1,
                    rows.size(),
                    ChunkFormat.checksum(blocks.get(0)),
                    whole ? ChunkFormat.checksum(blocks.get(1)) : 0));
            if (!hasNext()
                    && !expected.equals(whole ? seen : seen.plus(new Part.Extent(0, 0, 0, expected.dataChecksum())))) {
                throw new DamagedData("its chunks do not add up to its manifest");
            }
            return rows;
        }
    }
}
