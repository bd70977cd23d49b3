package io.crossdock.items;

import com.google.common.collect.Iterables;
import io.crossdock.platform.Sql;
import jakarta.ws.rs.DELETE;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rows that a batch has changed, stored with one statement for each kind. */
final class PendingWrites {
    private static final String ROWS = """
            unnest(?::text[], ?::bigint[], ?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])
                as u (place, id, partition_id, revision, vals, id1, id2, id3, id4, id5)""";

    private enum Kind {
        DELETE,
        /** Most updates touch no identifier, and need send none. */
        EDIT,
        UPDATE,
        INSERT,
        NONE
    }

    private final Sql sql;
    private final Side side;
    private final Set<Draft> drafts = new LinkedHashSet<>();
    private final List<Draft> revised = new ArrayList<>();
    private final List<Revision> revisions = new ArrayList<>();
    private final Map<String, Long> departures = new HashMap<>();

    PendingWrites(Sql sql, Side side) {
        this.sql = sql;
        this.side = side;
    }

    /** The draft has this revision by now. */
    void add(Draft draft, Revision revision) {
        drafts.add(draft);
        revised.add(draft);
        revisions.add(revision);
    }

    /** An item can no longer be found under this first identifier where it was. */
    void depart(String identifier, long revision) {
        departures.put(identifier, revision);
    }

    /** Deletes and updates come first, since they free identifiers. */
    void store(String author, Instant now) {
        if (revisions.isEmpty()) {
            return;
        }
        drafts.stream()
                .collect(Collectors.groupingBy(PendingWrites::kindOf, TreeMap::new, Collectors.toList()))
                .forEach((kind, rows) -> store(kind, rows, now));
        sql.update(
                "insert into item_change_page values (?, ?, ?, ?, ?)",
                Iterables.getLast(revised).revision,
                now,
                author,
                revised.stream().mapToInt(draft -> Side.numberOf(draft.id)).toArray(),
                Pages.write(revisions, Revision::writeTo));
        storeDepartures();
        drafts.clear();
        revised.clear();
        revisions.clear();
        departures.clear();
    }

    private static Kind kindOf(Draft draft) {
        if (draft.place == null) {
            return draft.deleted ? Kind.NONE : Kind.INSERT;
        }
        return draft.deleted ? Kind.DELETE : draft.refiled ? Kind.UPDATE : Kind.EDIT;
    }

    private void store(Kind kind, List<Draft> rows, Instant now) {
        switch (kind) {
            case DELETE ->
                sql.update("delete from item where ctid = any(?::text[]::tid[])", (Object)
                        Sql.textsOf(rows, draft -> draft.place));
            case EDIT ->
                sql.update(
                        """
                    update item set updated_at = ?, revision = u.revision, vals = u.vals
                    from unnest(?::text[], ?::bigint[], ?::text[]) as u (place, revision, vals)
                    where item.ctid = u.place::tid""",
                        now,
                        Sql.textsOf(rows, draft -> draft.place),
                        rows.stream().mapToLong(draft -> draft.revision).toArray(),
                        Sql.textsOf(rows, draft -> PackedValues.pack(draft.values)));
            case UPDATE -> write("""
                    update item set updated_at = ?, (partition_id, revision, vals, id1, id2, id3, id4, id5)
                        = (u.partition_id, u.revision, u.vals, u.id1, u.id2, u.id3, u.id4, u.id5)
                    from\s""" + ROWS + " where item.ctid = u.place::tid", now, rows);
            case INSERT -> write("""
                    insert into item select id, partition_id, revision, at, at, id1, id2, id3, id4, id5, vals
                    from (select ?::timestamptz as at) now,\s""" + ROWS, now, rows);
            case NONE -> {}
        }
    }

    private void write(String statement, Instant now, List<Draft> rows) {
        sql.update(
                statement,
                now,
                Sql.textsOf(rows, draft -> draft.place),
                rows.stream().mapToLong(Draft::id).toArray(),
                rows.stream().mapToLong(Draft::partitionId).toArray(),
                rows.stream().mapToLong(draft -> draft.revision).toArray(),
                Sql.textsOf(rows, draft -> PackedValues.pack(draft.values)),
                keys(rows, 1),
                keys(rows, 2),
                keys(rows, 3),
                keys(rows, 4),
                keys(rows, 5));
    }

    private void storeDepartures() {
        List<String> identifiers = List.copyOf(departures.keySet());
        if (!identifiers.isEmpty()) {
            sql.update(
                    """
                    insert into item_departure select * from unnest(?::text[], ?::text[], ?::bigint[])
                    on conflict (id1, identifier) do update set revision = excluded.revision""",
                    Sql.textsOf(identifiers, this::key),
                    identifiers.toArray(String[]::new),
                    Sql.numbersOf(identifiers, departures::get));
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
        return identifier == null ? null : side.keyOf(ItemField.folded(identifier));
    }
}
