package io.crossdock.publishing.store;

import com.google.common.collect.Iterables;
import io.crossdock.records.Row;
import java.util.Iterator;

/** Rows that come straight from chunks, and so can be taken a chunk at a time. */
public record StoredRows(Iterable<StoredChunk> chunks) implements Iterable<Row> {
    @Override
    public Iterator<Row> iterator() {
        return Iterables.concat(Iterables.transform(chunks, StoredChunk::rows)).iterator();
    }
}
