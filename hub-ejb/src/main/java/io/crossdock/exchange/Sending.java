package io.crossdock.exchange;

import com.google.common.collect.Iterables;
import io.crossdock.items.ItemWriter;
import io.crossdock.platform.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The suggestions that one supplier sent at once.
 *
 * @param id that of its publication event
 * @param sender the name of the key that sent it or, if the hub did, of the supplier's account
 */
record Sending(
        long id,
        long tableId,
        long sideId,
        long collectionId,
        long size,
        Instant at,
        String sender,
        String screen,
        State state) {
    /** The ids of its suggestions count from this multiple of its own. */
    static final long SPAN = 100_000_000;

    static Sending of(ResultSet row) throws SQLException {
        return new Sending(
                row.getLong("id"),
                row.getLong("table_id"),
                row.getLong("side_id"),
                row.getLong("collection_id"),
                row.getLong("size"),
                Sql.instant(row, "at"),
                row.getString("sender"),
                row.getString("screen"),
                State.valueOf(row.getString("state")));
    }

    /** Its suggestions' ids, a batch at a time. */
    Iterable<List<Long>> batches() {
        return Iterables.partition(
                () -> LongStream.rangeClosed(base() + 1, base() + size).boxed().iterator(), ItemWriter.BATCH);
    }

    List<Long> pageIds() {
        return LongStream.iterate(base(), page -> page < base() + size, page -> page + SuggestionPages.SIZE)
                .boxed()
                .toList();
    }

    long base() {
        return id * SPAN;
    }
}
