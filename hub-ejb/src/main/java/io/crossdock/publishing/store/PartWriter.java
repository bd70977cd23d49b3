package io.crossdock.publishing.store;

import io.crossdock.platform.Texts;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.Row;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Gathers a reader's rows into chunks, and has full ones encoded and stored while the reader goes on. */
public final class PartWriter implements RowSink {
    private static final int CHUNK_ROWS = 4_096;
    private static final int CHUNK_WEIGHT = 4 << 20;

    /** Roughly what a value takes in memory beside its characters. */
    private static final int VALUE_WEIGHT = 40;

    private static final int CHUNKS_IN_FLIGHT = 3;
    private static final int MAX_IGNORED_COLUMNS = 500;

    private static final class Pending {
        final Table table;
        List<Row> rows = new ArrayList<>();
        long weight;
        int chunks;
        Part.Extent written = Part.Extent.NONE;

        Pending(Table table) {
            this.table = table;
        }
    }

    private record InFlight(Pending of, CompletableFuture<Part.Extent> extent) {}

    private final Chunks chunks;
    private final Executor executor;
    private final Parts.Staged part;
    private final int schemaVersion;
    private final Map<String, Pending> tables = new LinkedHashMap<>();
    private final Deque<InFlight> inFlight = new ArrayDeque<>();
    private final Set<String> ignored = new LinkedHashSet<>();
    private long filtered;
    private @Nullable InvalidRow firstInvalid;

    public PartWriter(Chunks chunks, Executor executor, Parts.Staged part, int schemaVersion) {
        this.chunks = chunks;
        this.executor = executor;
        this.part = part;
        this.schemaVersion = schemaVersion;
    }

    @Override
    public void covers(Table table) {
        pending(table);
    }

    @Override
    public void accept(Table table, Row row) {
        Pending pending = pending(table);
        pending.rows.add(row);
        for (int field = 0; field < row.size(); field++) {
            String value = row.value(field);
            pending.weight += value == null ? Integer.BYTES : value.length() + VALUE_WEIGHT;
        }
        if (pending.rows.size() == CHUNK_ROWS || pending.weight >= CHUNK_WEIGHT) {
            flush(pending, executor);
        }
    }

    @Override
    public void filtered() {
        filtered++;
    }

    @Override
    public void invalid(InvalidRow row) {
        firstInvalid = firstInvalid == null ? row : firstInvalid;
        accept(InvalidRows.TABLE, InvalidRows.row(part.number(), row));
    }

    @Override
    public void ignored(String column) {
        if (ignored.size() < MAX_IGNORED_COLUMNS) {
            ignored.add(Texts.storable(column));
        }
    }

    public Optional<InvalidRow> firstInvalid() {
        return Optional.ofNullable(firstInvalid);
    }

    /** Returns once every chunk is stored. */
    public Part finish() {
        tables.values().stream()
                .filter(pending -> !pending.rows.isEmpty())
                .forEach(pending -> flush(pending, Runnable::run));
        awaitUntil(0);
        Map<String, Part.Extent> extents = new LinkedHashMap<>();
        tables.forEach((name, pending) -> extents.put(name, pending.written));
        String fault = firstInvalid()
                .map(row -> Texts.storable(row.asRefusal().getMessage()))
                .orElse(null);
        return new Part(part.id(), part.number(), schemaVersion, extents, filtered, List.copyOf(ignored), fault);
    }

    private Pending pending(Table table) {
        Pending pending = tables.get(table.name());
        if (pending == null) {
            pending = new Pending(table);
            tables.put(table.name(), pending);
        }
        return pending;
    }

    private void flush(Pending pending, Executor on) {
        awaitUntil(CHUNKS_IN_FLIGHT - 1);
        List<Row> rows = pending.rows;
        int number = pending.chunks++;
        pending.rows = new ArrayList<>(rows.size());
        pending.weight = 0;
        inFlight.add(new InFlight(
                pending,
                CompletableFuture.supplyAsync(
                        () -> chunks.write(part.id(), schemaVersion, pending.table, number, rows), on)));
    }

    private void awaitUntil(int left) {
        while (inFlight.size() > left) {
            InFlight oldest = inFlight.remove();
            try {
                oldest.of().written = oldest.of().written.plus(oldest.extent().join());
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
    }
}
