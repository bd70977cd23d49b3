package io.crossdock.publishing.store;

import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says which chunks may hold a key, in four bytes a record: a chunk's distance from its segment's first, and 16 bits of
 * the key's hash. A part's keys are spread over 256 buckets, so a look-up reads a 256th of each large part's index and
 * almost none of the small ones'.
 */
@ApplicationScoped
public class KeyIndex {
    /** So many consecutive chunks are indexed together. */
    static final int SEGMENT_CHUNKS = 500;

    /** The chunks of an attached part that are worth reading. */
    public record Hit(long eventId, Part part, String table, List<Integer> chunks) {}

    @Inject
    Sql sql;

    /** Newest first, among the parts before this id. A part with several segments may come more than once. */
    public List<Hit> find(long topicId, String table, KeyHash hash, long beforePart, int limit) {
        short fragment = fragment(hash.high());
        return sql.list(
                """
                select p.event_id, p.summary, k.first_chunk, k.entries from key_index k join part p on p.id = k.part_id
                where k.topic_id = ? and k.table_name = ? and k.bucket = ? and k.part_id < ?
                    and p.summary is not null and position(? in k.entries) > 0
                order by k.part_id desc limit ?""",
                row -> new Hit(
                        row.getLong(1),
                        Json.read(row.getString(2), Part.class),
                        table,
                        chunks(row.getInt(3), row.getBytes(4), fragment)),
                topicId,
                table,
                KeyHash.prefix(hash.high(), Marks.BUCKET_BITS),
                beforePart,
                ByteBuffer.allocate(Short.BYTES).putShort(fragment).array(),
                limit);
    }

    static @Nullable List<String> keyOf(Table table, Row row) {
        if (table.hasKey()) {
            return table.keyOf(row);
        }
        return table.name().equals(InvalidRows.TABLE.name())
                ? InvalidRows.keyOf(row).orElse(null)
                : null;
    }

    void write(long partId, Table table, int firstChunk, List<Marks> segment) {
        int[] buckets = IntStream.range(0, Marks.BUCKETS)
                .filter(bucket -> Marks.countIn(segment, bucket) > 0)
                .toArray();
        if (buckets.length > 0) {
            sql.update(
                    """
                    insert into key_index select topic_id, id, account_id, bucket, ?, ?, entries
                    from part, unnest(?::int[], ?::bytea[]) as given (bucket, entries) where id = ?""",
                    firstChunk,
                    table.name(),
                    buckets,
                    IntStream.of(buckets)
                            .mapToObj(bucket -> entries(segment, bucket))
                            .toArray(byte[][]::new),
                    partId);
        }
    }

    private static byte[] entries(List<Marks> segment, int bucket) {
        ByteBuffer entries = ByteBuffer.allocate(Integer.BYTES * Marks.countIn(segment, bucket));
        for (int chunk = 0; chunk < segment.size(); chunk++) {
            Marks marks = segment.get(chunk);
            for (int i = marks.start(bucket); i < marks.start(bucket + 1); i++) {
                entries.putShort((short) chunk).putShort(fragment(marks.hash(i)));
            }
        }
        return entries.array();
    }

    private static short fragment(long hash) {
        return (short) hash;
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
