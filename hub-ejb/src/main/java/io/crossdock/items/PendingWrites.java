package io.crossdock.items;

import io.crossdock.platform.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows that a batch has changed, stored with one statement for each kind. */
final class PendingWrites {
    /** @param leftIdentifier the first identifier under which the item can no longer be found where it was */
    record Revision(
            long id,
            long itemId,
            @Nullable Long previous,
            @Nullable Long suggestionId,
            @Nullable Long formerPartitionId,
            Values former,
            @Nullable String leftIdentifier) {}

    private static final String ROWS = """
            unnest(?::text[], ?::bigint[], ?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])
                as u (place, id, partition_id, revision, vals, id1, id2, id3, id4, id5)""";

    private final Sql sql;
    private final Side side;
    private final Set<Draft> drafts = new LinkedHashSet<>();
    private final List<Revision> revisions = new ArrayList<>();

    PendingWrites(Sql sql, Side side) {
        this.sql = sql;
        this.side = side;
    }

    void add(Draft draft, Revision revision) {
        drafts.add(draft);
        revisions.add(revision);
    }

    /** Deletes and updates come first, since they free identifiers. */
    void store(String author, Instant now) {
        if (revisions.isEmpty()) {
            return;
        }
        write(
                "delete from item using (select ?::timestamptz) at, " + ROWS + " where item.ctid = u.place::tid",
                now,
                draft -> draft.place != null && draft.deleted);
        write("""
                update item set updated_at = ?, (partition_id, revision, vals, id1, id2, id3, id4, id5)
                    = (u.partition_id, u.revision, u.vals::text[], u.id1, u.id2, u.id3, u.id4, u.id5)
                from\s""" + ROWS + " where item.ctid = u.place::tid", now, draft -> draft.place != null && !draft.deleted);
        write("""
                insert into item select id, partition_id, revision, at, at, id1, id2, id3, id4, id5, vals::text[]
                from (select ?::timestamptz as at) now,\s""" + ROWS, now, draft -> draft.place == null && !draft.deleted);
        sql.update(
                """
                insert into item_change select id, item, previous, suggestion, partition, ?, ?, former::text[], identifier, id1
                from unnest(?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::text[])
                    as u (id, item, previous, suggestion, partition, former, identifier, id1)""",
                now,
                author,
                Sql.numbersOf(revisions, Revision::id),
                Sql.numbersOf(revisions, Revision::itemId),
                Sql.numbersOf(revisions, Revision::previous),
                Sql.numbersOf(revisions, Revision::suggestionId),
                Sql.numbersOf(revisions, Revision::formerPartitionId),
                Sql.textsOf(revisions, revision -> revision.former().literal()),
                Sql.textsOf(revisions, Revision::leftIdentifier),
                Sql.textsOf(revisions, revision -> key(revision.leftIdentifier())));
        drafts.clear();
        revisions.clear();
    }

    private void write(String statement, Instant now, Predicate<Draft> kind) {
        List<Draft> rows = drafts.stream().filter(kind).toList();
        if (!rows.isEmpty()) {
            sql.update(
                    statement,
                    now,
                    Sql.textsOf(rows, draft -> draft.place),
                    Sql.numbersOf(rows, Draft::id),
                    Sql.numbersOf(rows, Draft::partitionId),
                    Sql.numbersOf(rows, draft -> draft.revision),
                    Sql.textsOf(rows, draft -> draft.values.literal()),
                    keys(rows, 1),
                    keys(rows, 2),
                    keys(rows, 3),
                    keys(rows, 4),
                    keys(rows, 5));
        }
    }

    /** PostgreSQL pads a short array with nulls. */
    private @Nullable String[] keys(List<Draft> rows, int column) {
        for (ItemField identifier : side.table().identifiers()) {
            if (identifier.column() == column) {
                return Sql.textsOf(rows, draft -> key(draft.values.get(identifier)));
            }
        }
        return new String[0];
    }

    private @Nullable String key(@Nullable String identifier) {
        return identifier == null ? null : side.keyOf(identifier);
    }
}
