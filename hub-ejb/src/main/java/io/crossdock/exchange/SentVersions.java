package io.crossdock.exchange;

import io.crossdock.items.Pages;
import io.crossdock.platform.Sql;
import io.crossdock.publishing.store.Bytes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Remembers the last published version of each supplier's item, also after its suggestion has been purged. */
@ApplicationScoped
class SentVersions {
    /** So many consecutive item ids share a row. */
    private static final int BLOCK = 100;

    /**
     * @param suggestionId 0 if the item was never sent
     * @param filled the slots that had a value
     * @param deleted those that were sent as deleted
     */
    record Version(long suggestionId, BitSet filled, BitSet deleted) {
        static final Version NONE = new Version(0, new BitSet(), new BitSet());

        private static Version readFrom(Bytes bytes) {
            long id = bytes.readNumber();
            return id == 0
                    ? NONE
                    : new Version(id, BitSet.valueOf(bytes.readBlock()), BitSet.valueOf(bytes.readBlock()));
        }

        private void writeTo(Bytes bytes) {
            bytes.writeNumber(suggestionId);
            if (suggestionId != 0) {
                bytes.writeBlock(filled.toByteArray());
                bytes.writeBlock(deleted.toByteArray());
            }
        }
    }

    /** The versions of some items. */
    static final class Versions {
        private final Map<Long, List<Version>> blocks = new HashMap<>();

        Version of(long itemId) {
            List<Version> block = blocks.get(itemId / BLOCK);
            return block == null ? Version.NONE : block.get((int) (itemId % BLOCK));
        }

        void set(long itemId, Version version) {
            blocks.computeIfAbsent(itemId / BLOCK, any -> new ArrayList<>(Collections.nCopies(BLOCK, Version.NONE)))
                    .set((int) (itemId % BLOCK), version);
        }
    }

    @Inject
    Sql sql;

    Versions read(LongStream itemIds) {
        Versions versions = new Versions();
        sql.list(
                        "select block, items from last_sent where block = any(?)",
                        row -> Map.entry(
                                row.getLong(1), Pages.read(row.getBytes(2), (bytes, index) -> Version.readFrom(bytes))),
                        (Object) itemIds.map(id -> id / BLOCK).distinct().toArray())
                .forEach(block -> versions.blocks.put(block.getKey(), block.getValue()));
        return versions;
    }

    void store(long sideId, Versions versions) {
        sql.update(
                """
                insert into last_sent (side_id, block, items) select ?, * from unnest(?::bigint[], ?::bytea[])
                on conflict (block) do update set items = excluded.items""",
                sideId,
                Sql.array(versions.blocks.keySet()),
                versions.blocks.values().stream()
                        .map(block -> Pages.write(block, Version::writeTo))
                        .toArray(byte[][]::new));
    }

    /** Forgets the blocks whose items have all been deleted. */
    void prune(long tableId) {
        sql.update("""
                delete from last_sent where side_id = any(array(select id from item_side where table_id = ?))
                    and (select id from item where id >= block * %1$d and id < (block + 1) * %1$d limit 1) is null""".formatted(BLOCK), tableId);
    }
}
