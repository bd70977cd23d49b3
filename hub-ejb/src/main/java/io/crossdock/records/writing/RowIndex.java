package io.crossdock.records.writing;

import io.crossdock.platform.Json;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import org.h2.mvstore.Cursor;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;

/** Child rows by their parent's key, in a temporary file that is made for the first of them. */
final class RowIndex implements Closeable {
    private record Entry(long line, List<@Nullable String> values, List<Integer> absent) {}

    private record Disk(Path file, MVStore store, MVMap<String, String> rows) {
        static Disk create() {
            try {
                Path file = Files.createTempFile("crossdock-", ".index");
                MVStore store = new MVStore.Builder()
                        .fileName(file.toString())
                        .autoCommitDisabled()
                        .open();
                store.setRetentionTime(0);
                store.setVersionsToKeep(0);
                return new Disk(file, store, store.openMap("rows"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static final int MOST_UNSAVED_BYTES = 32 << 20;

    private @Nullable Disk disk;
    private long count;

    void add(Table table, List<String> parentKey, Row row) {
        if (disk == null) {
            disk = Disk.create();
        }
        List<@Nullable String> values = new ArrayList<>();
        for (int field = 0; field < row.size(); field++) {
            values.add(row.value(field));
        }
        Entry entry =
                new Entry(row.line(), values, row.absent().stream().boxed().toList());
        disk.rows().put(prefix(table, parentKey) + HexFormat.of().toHexDigits(count++), Json.write(entry));
        if (disk.store().getUnsavedMemory() > MOST_UNSAVED_BYTES) {
            disk.store().commit();
        }
    }

    List<Row> find(Table table, List<String> parentKey) {
        List<Row> rows = new ArrayList<>();
        if (disk != null) {
            String prefix = prefix(table, parentKey);
            Cursor<String, String> cursor = disk.rows().cursor(prefix);
            while (cursor.hasNext() && cursor.next().startsWith(prefix)) {
                Entry entry = Json.read(cursor.getValue(), Entry.class);
                BitSet absent = new BitSet();
                entry.absent().forEach(absent::set);
                rows.add(new Row(entry.values().toArray(new String[0]), absent, entry.line()));
            }
        }
        return rows;
    }

    private static String prefix(Table table, List<String> parentKey) {
        return table.name() + Json.write(parentKey);
    }

    @Override
    public void close() throws IOException {
        if (disk != null) {
            disk.store().closeImmediately();
            Files.delete(disk.file());
        }
    }
}
