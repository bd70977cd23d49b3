package io.crossdock.items;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.crossdock.platform.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The items that one batch of writes concerns, as they are after the writes so far. What it lacks, it reads. */
public final class Drafts {
    private static final String COLUMNS = "i.id, i.ctid::text, i.partition_id, i.revision, i.vals";

    private record Key(int column, String folded) {}

    private record Found(Key key, Draft draft) {}

    private final Sql sql;
    private final Side side;
    private final List<ItemField> identifiers;
    private final Map<Long, Draft> byId = new HashMap<>();
    private final ListMultimap<Key, Draft> byKey = ArrayListMultimap.create(4 * ItemWriter.BATCH, 1);

    /** How many rows each look-up gave. It stops at two, so that a value that all items share costs no more. */
    private final Map<Key, Integer> asked = new HashMap<>();

    Drafts(Sql sql, Side side) {
        this.sql = sql;
        this.side = side;
        this.identifiers = side.table().identifiers();
    }

    /** Reads the items with these values in one statement, so that asking for each of them takes none. */
    public void expect(ItemField identifier, List<Values> wanted) {
        ask(
                identifier,
                wanted.stream()
                        .map(values -> values.text(identifier))
                        .filter(text -> !text.isEmpty())
                        .map(text -> key(identifier, text))
                        .toList());
    }

    /** Reads what checking these changes for uniqueness will ask. */
    public void expectWrites(List<Values> changes) {
        identifiers.stream().filter(ItemField::unique).forEach(identifier -> expect(identifier, changes));
    }

    public void expectIds(List<Long> ids) {
        long[] own = ids.stream()
                .filter(id -> id / Side.SPAN == side.id())
                .mapToLong(Long::longValue)
                .toArray();
        sql.list("select " + COLUMNS + " from item i where id = any(?)", Drafts::draft, (Object) own)
                .forEach(this::adopt);
    }

    /** Among those that were expected. */
    public Optional<Draft> byId(long id) {
        return Optional.ofNullable(byId.get(id)).filter(draft -> !draft.deleted);
    }

    /** The only item that has this value; refused if several have. */
    public Optional<Draft> match(ItemField identifier, String value) {
        Key key = key(identifier, value);
        List<Draft> holders = holders(identifier, key);
        if (holders.size() > 1 || asked.getOrDefault(key, 0) > 1) {
            throw new BadItem(
                    BadItem.Code.SEVERAL_ITEMS_MATCH, "Several items have " + identifier.key() + " '" + value + "'");
        }
        return holders.isEmpty() ? Optional.empty() : Optional.of(holders.get(0));
    }

    public boolean isHeld(ItemField identifier, String value) {
        return !value.isEmpty() && !holders(identifier, value).isEmpty();
    }

    List<Draft> holders(ItemField identifier, String value) {
        return holders(identifier, key(identifier, value));
    }

    void adopt(Draft draft) {
        if (byId.putIfAbsent(draft.id, draft) == null) {
            index(draft);
        }
    }

    void change(Draft draft, Values change) {
        for (ItemField identifier : identifiers) {
            draft.refiled |= change.has(identifier);
            if (change.has(identifier) && draft.values.has(identifier)) {
                byKey.remove(key(identifier, draft.values.text(identifier)), draft);
            }
            if (!change.text(identifier).isEmpty()) {
                byKey.put(key(identifier, change.text(identifier)), draft);
            }
        }
        draft.values = draft.values.changedBy(change);
    }

    void clear() {
        byId.clear();
        byKey.clear();
        asked.clear();
    }

    private void index(Draft draft) {
        for (ItemField identifier : identifiers) {
            if (draft.values.has(identifier)) {
                byKey.put(key(identifier, draft.values.text(identifier)), draft);
            }
        }
    }

    private List<Draft> holders(ItemField identifier, Key key) {
        if (!asked.containsKey(key)) {
            ask(identifier, List.of(key));
        }
        return byKey.get(key);
    }

    private void ask(ItemField identifier, List<Key> keys) {
        List<Key> unknown = new ArrayList<>();
        for (Key key : keys) {
            if (asked.putIfAbsent(key, 0) == null && !(identifier.unique() && byKey.containsKey(key))) {
                unknown.add(key);
            }
        }
        if (unknown.isEmpty()) {
            return;
        }
        sql.list(
                        """
                        select found.*, number::int from unnest(?::text[]) with ordinality wanted (key, number),
                        lateral (select %s from item i where id%d = key limit 2) found""".formatted(COLUMNS, identifier.column()),
                        row -> new Found(unknown.get(row.getInt(6) - 1), draft(row)),
                        (Object) Sql.textsOf(unknown, key -> side.keyOf(key.folded())))
                .forEach(found -> {
                    asked.merge(found.key(), 1, Integer::sum);
                    adopt(found.draft());
                });
    }

    private static Key key(ItemField identifier, String value) {
        return new Key(identifier.column(), ItemField.folded(value));
    }

    private static Draft draft(ResultSet row) throws SQLException {
        return new Draft(
                row.getLong(1),
                row.getString(2),
                row.getLong(3),
                row.getLong(4),
                PackedValues.unpack(row.getString(5)));
    }
}
