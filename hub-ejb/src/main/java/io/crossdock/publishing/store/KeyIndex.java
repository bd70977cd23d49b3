package io.crossdock.publishing.store;

import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Says which chunks may hold a key, in four bytes a record. A part's keys are spread over 256 buckets, so a look-up
 * reads a 256th of each large part's index and almost none of the small ones'.
 */
@ApplicationScoped
public class KeyIndex {
    private static final int BUCKET_BITS = 8;

    /** The chunks of an attached part that are worth reading. */
    public record Hit(long eventId, Part part, String table, List<Integer> chunks) {}

    /** The entries of consecutive chunks of one table, each a chunk's distance from the first and 16 bits of a hash. */
    static final class Segment {
        private static final int MAX_CHUNKS = 500;

        private final Map<Integer, Bytes> buckets = new HashMap<>();
        private final int firstChunk;
        private int chunks;

        Segment(int firstChunk) {
            this.firstChunk = firstChunk;
        }

        /** Takes the next chunk's {@link #marks}. */
        void add(int[] marks) {
            Bytes[] byBucket = new Bytes[1 << BUCKET_BITS];
            byte[] entry = {(byte) (chunks >> 8), (byte) chunks, 0, 0};
            for (int mark : marks) {
                int bucket = mark >>> Short.SIZE;
                if (byBucket[bucket] == null) {
                    byBucket[bucket] = buckets.computeIfAbsent(bucket, any -> new Bytes());
                }
                entry[2] = (byte) (mark >> 8);
                entry[3] = (byte) mark;
                byBucket[bucket].write(entry);
            }
            chunks++;
        }

        boolean isFull() {
            return chunks == MAX_CHUNKS;
        }

        Segment next() {
            return new Segment(firstChunk + chunks);
        }
    }

    @Inject
    Sql sql;

    /** Newest first, among the parts before this id. A part with several segments may come more than once. */
    public List<Hit> find(long topicId, String table, KeyHash hash, long beforePart, int limit) {
        byte[] fragment =
                ByteBuffer.allocate(Short.BYTES).putShort(fragment(hash)).array();
        return sql.list(
                """
                select p.event_id, p.summary, k.first_chunk, k.entries from key_index k join part p on p.id = k.part_id
                where k.topic_id = ? and k.table_name = ? and k.bucket = ? and k.part_id < ? and p.summary is not null
                  and position(? in k.entries) > 0
                order by k.part_id desc limit ?""",
                row -> new Hit(
                        row.getLong(1),
                        Json.read(row.getString(2), Part.class),
                        table,
                        chunks(row.getInt(3), row.getBytes(4), fragment(hash))),
                topicId,
                table,
                hash.prefix(BUCKET_BITS),
                beforePart,
                fragment,
                limit);
    }

    /** The bucket and fragment of each key in a chunk. */
    static int[] marks(Table table, List<Row> rows) {
        int[] marks = new int[rows.size()];
        int count = 0;
        for (Row row : rows) {
            Optional<List<String>> key = keyOf(table, row);
            if (key.isPresent()) {
                KeyHash hash = KeyHash.of(key.get());
                marks[count++] = hash.prefix(BUCKET_BITS) << Short.SIZE | Short.toUnsignedInt(fragment(hash));
            }
        }
        return Arrays.copyOf(marks, count);
    }

    static Optional<List<String>> keyOf(Table table, Row row) {
        if (table.hasKey()) {
            return Optional.of(table.keyOf(row));
        }
        return table.name().equals(InvalidRows.TABLE.name()) ? InvalidRows.keyOf(row) : Optional.empty();
    }

    void write(long partId, Table table, Segment segment) {
        if (!segment.buckets.isEmpty()) {
            sql.update(
                    """
                    insert into key_index select topic_id, id, account_id, bucket, ?, ?, entries
                    from part, unnest(?::int[], ?::bytea[]) as given (bucket, entries) where id = ?""",
                    segment.firstChunk,
                    table.name(),
                    segment.buckets.keySet().stream()
                            .mapToInt(Integer::intValue)
                            .toArray(),
                    segment.buckets.values().stream().map(Bytes::toArray).toArray(byte[][]::new),
                    partId);
        }
    }

    private static short fragment(KeyHash hash) {
        return (short) (hash.low() >>> Short.SIZE);
    }

    private static List<Integer> chunks(int firstChunk, byte[] stored, short fragment) {
        Set<Integer> chunks = new TreeSet<>();
        for (ByteBuffer entries = ByteBuffer.wrap(stored); entries.hasRemaining(); ) {
            int chunk = firstChunk + entries.getShort();
            if (entries.getShort() == fragment) {
                chunks.add(chunk);
            }
        }
        return List.copyOf(chunks);
    }
}
