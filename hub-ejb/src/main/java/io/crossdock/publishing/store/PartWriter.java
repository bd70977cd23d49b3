package io.crossdock.publishing.store;

import io.crossdock.platform.Pipeline;
import io.crossdock.platform.Texts;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.Row;
import io.crossdock.records.RowSink;
import io.crossdock.records.Table;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers rows into chunks, and has full ones compressed and stored while the caller goes on. */
public final class PartWriter implements RowSink {
    public static final int CHUNK_ROWS = 4_096;

    private static final int MAX_IGNORED_COLUMNS = 500;

    private static final class Pending {
        final Table table;
        ChunkDraft draft;
        int chunks;
        boolean partial;
        Part.Extent written = Part.Extent.NONE;
        final List<Marks> segment = new ArrayList<>();
        /** Of all its chunks. If memory runs short they go, and whoever needs to know reads the keys again. */
        final SoftReference<List<Marks>> marks = new SoftReference<>(new ArrayList<>());

        Pending(Table table) {
            this.table = table;
            this.draft = new ChunkDraft(table);
        }

        boolean mayRepeatKeys() {
            List<Marks> all = marks.get();
            return table.hasKey() && (all == null || !Marks.allDiffer(all));
        }
    }

    private record Written(Pending of, Part.Extent extent, Marks marks) {}

    private final Chunks chunks;
    private final KeyIndex index;
    private final Pipeline<Written> encoding;
    private final Parts.Staged part;
    private final Map<String, Pending> tables = new LinkedHashMap<>();
    private final Set<String> ignored = new LinkedHashSet<>();
    private long filtered;
    private @Nullable InvalidRow firstInvalid;

    PartWriter(Chunks chunks, KeyIndex index, Executor encoders, Parts.Staged part) {
        this.chunks = chunks;
        this.index = index;
        this.encoding = new Pipeline<>(encoders, this::note);
        this.part = part;
    }

    @Override
    public void covers(Table table) {
        pending(table);
    }

    @Override
    public void accept(Table table, Row row) {
        Pending pending = pending(table);
        pending.draft.add(row);
        pending.partial |= !row.absent().isEmpty();
        if (pending.draft.isFull()) {
            encoding.add(storing(pending));
            pending.draft = pending.draft.next();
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
    public Part finish(List<String> filters) {
        tables.values().stream()
                .filter(pending -> pending.draft.size() > 0)
                .forEach(pending -> encoding.addInline(storing(pending)));
        encoding.finish();
        Map<String, Part.Extent> extents = new LinkedHashMap<>();
        tables.forEach((name, pending) -> {
            writeIndex(pending);
            extents.put(name, pending.written);
        });
        String fault = firstInvalid()
                .map(row -> Texts.storable(row.asRefusal().getMessage()))
                .orElse(null);
        return new Part(
                part.id(),
                part.topicId(),
                part.number(),
                part.schemaVersion(),
                extents,
                namesOf(pending -> pending.partial),
                namesOf(Pending::mayRepeatKeys),
                filters,
                filtered,
                List.copyOf(ignored),
                fault);
    }

    private Set<String> namesOf(Predicate<Pending> wanted) {
        return tables.values().stream()
                .filter(wanted)
                .map(pending -> pending.table.name())
                .collect(Collectors.toSet());
    }

    private Pending pending(Table table) {
        Pending pending = tables.get(table.name());
        if (pending == null) {
            pending = new Pending(table);
            tables.put(table.name(), pending);
        }
        return pending;
    }

    private Supplier<Written> storing(Pending pending) {
        ChunkDraft draft = pending.draft;
        int number = pending.chunks++;
        return () -> new Written(pending, chunks.write(part, number, draft), draft.marks());
    }

    private void note(Written chunk) {
        Pending pending = chunk.of();
        pending.written = pending.written.plus(chunk.extent());
        pending.segment.add(chunk.marks());
        Optional.ofNullable(pending.marks.get()).ifPresent(all -> all.add(chunk.marks()));
        if (pending.segment.size() == KeyIndex.SEGMENT_CHUNKS) {
            writeIndex(pending);
        }
    }

    private void writeIndex(Pending pending) {
        index.write(part.id(), pending.table, pending.written.chunks() - pending.segment.size(), pending.segment);
        pending.segment.clear();
    }
}
