package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNullElse;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a cursor that were not published before. The cursor runs in the order of the incremental column, and its
 * last cell says whether the row lies above the new floor, and so will be read again.
 */
final class NewRows implements Iterator<@Nullable String[]> {
    /** Further rows above the floor wait until it has risen. */
    static final int MOST_REMEMBERED = 50_000;

    private final Cursor cursor;
    /** Counted, since a table without a key can hold equal rows. */
    private final Map<Long, Integer> notYetMet = new HashMap<>();

    private final List<Long> remembered = new ArrayList<>();
    private int awaited;
    private boolean full;
    private @Nullable String @Nullable [] next;

    NewRows(Cursor cursor, List<Long> published) {
        this.cursor = cursor;
        published.forEach(hash -> notYetMet.merge(hash, 1, Integer::sum));
        awaited = published.size();
    }

    /** What to remember once all rows are read. */
    List<Long> published() {
        List<Long> hashes = new ArrayList<>(remembered);
        if (full) {
            notYetMet.forEach((hash, count) -> hashes.addAll(Collections.nCopies(count, hash)));
        }
        Collections.sort(hashes);
        return hashes;
    }

    @Override
    public boolean hasNext() {
        while (next == null && !full && cursor.hasNext()) {
            consider(cursor.next());
        }
        return next != null;
    }

    @Override
    public @Nullable String[] next() {
        @Nullable String[] row = hasNext() ? next : null;
        if (row == null) {
            throw new NoSuchElementException();
        }
        next = null;
        return row;
    }

    private void consider(@Nullable String[] cells) {
        @Nullable String[] row = Arrays.copyOf(cells, cells.length - 1);
        boolean aboveFloor = "true".equals(cells[row.length]);
        long hash = hash(row);
        if (notYetMet.getOrDefault(hash, 0) > 0) {
            notYetMet.merge(hash, -1, Integer::sum);
            awaited--;
        } else if (aboveFloor && remembered.size() + awaited >= MOST_REMEMBERED) {
            full = true;
            return;
        } else {
            next = row;
        }
        if (aboveFloor) {
            remembered.add(hash);
        }
    }

    private static long hash(@Nullable String[] row) {
        HashStream64 hash = Hashing.xxh3_64().hashStream();
        for (String cell : row) {
            hash.putBoolean(cell == null).putString(requireNonNullElse(cell, ""));
        }
        return hash.getAsLong();
    }
}
