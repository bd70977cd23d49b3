package io.crossdock.items;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Reads selected items, in the order in which they were created. */
@ApplicationScoped
public class ItemReader {
    private static final String ITEMS = "select " + StoredItem.COLUMNS + " from item i where ";
    private static final String CONTENTS = "select " + ItemContent.COLUMNS + " from item i where ";

    /** @param through unless the limit was reached, there are no others up to this id */
    record Stretch(List<StoredItem> items, long through) {}

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    SearchIndex index;

    @Inject
    ChangeLog log;

    /** Those that exist. */
    public Map<Long, StoredItem> byIds(Side side, Collection<Long> ids) {
        return sql.list(ITEMS + "id = any(?)", StoredItem::of, (Object) Sql.array(ids)).stream()
                .filter(item -> item.id() / Side.SPAN == side.id())
                .collect(Collectors.toMap(StoredItem::id, item -> item));
    }

    StoredItem one(Side side, String id) {
        return Texts.asId(id)
                .map(number -> byIds(side, List.of(number)).get(number))
                .orElseThrow(() -> Refusal.notFound("item", id));
    }

    List<StoredItem> after(Selection selection, long id, int limit) {
        return stretch(selection, id, limit, Side.SPAN).items();
    }

    /** The next items after an id, as far as can be told by looking at so many. */
    Stretch stretch(Selection selection, long id, int limit, long looks) {
        long after =
                Math.min(Math.max(id, selection.side().base()), selection.side().base() + Side.SPAN);
        return planned(() -> index.candidates(selection.side(), selection.containedTexts(), after)
                .map(candidates -> among(selection, candidates, after, limit, looks))
                .orElseGet(() -> new Stretch(between(selection, after, after + looks, limit), after + looks)));
    }

    /** Streams those that have changed after so many changes of their side. */
    void eachChangedSince(Selection selection, long revision, Consumer<ItemContent> consumer) {
        Side side = selection.side();
        planned(() -> {
            log.changedSince(side, revision)
                    .ifPresentOrElse(
                            changed -> sql.each(
                                    CONTENTS + chosen(selection) + " order by i.id",
                                    ItemContent::of,
                                    consumer,
                                    selection.arguments(side.ids(changed.stream()))),
                            () -> sql.each(
                                    CONTENTS + selection.condition() + " and i.revision > ? order by i.id",
                                    ItemContent::of,
                                    consumer,
                                    selection.arguments(side.base() + revision)));
            return true;
        });
    }

    public long count(Selection selection) {
        return planned(
                () -> sql.number("select count(*) from item i where " + selection.condition(), selection.arguments()));
    }

    /** Streams them as they are at one moment. */
    public void each(Selection selection, long offset, long limit, Consumer<StoredItem> consumer) {
        planned(() -> {
            sql.each(
                    ITEMS + selection.condition() + " order by i.id offset ? limit ?",
                    StoredItem::of,
                    consumer,
                    selection.arguments(offset, limit));
            return true;
        });
    }

    /** Streams all of them as they are at one moment. */
    public void each(Selection selection, Consumer<ItemContent> consumer) {
        planned(() -> {
            sql.each(
                    CONTENTS + selection.condition() + " order by i.id",
                    ItemContent::of,
                    consumer,
                    selection.arguments());
            return true;
        });
    }

    private Stretch among(Selection selection, Iterable<long[]> candidates, long after, int limit, long looks) {
        List<StoredItem> found = new ArrayList<>();
        long left = looks;
        for (long[] segment : candidates) {
            long[] ids =
                    LongStream.of(segment).filter(id -> id > after).limit(left).toArray();
            if (ids.length > 0) {
                found.addAll(among(selection, ids, limit - found.size()));
                left -= ids.length;
                if (left == 0 || found.size() == limit) {
                    return new Stretch(found, ids[ids.length - 1]);
                }
            }
        }
        return new Stretch(found, Long.MAX_VALUE);
    }

    /** Where the ids lie close together, going through all is quicker, and can leave out other partitions. */
    private List<StoredItem> among(Selection selection, long[] ids, int limit) {
        long last = ids[ids.length - 1];
        return last - ids[0] < 2L * ids.length
                ? between(selection, ids[0] - 1, last, limit)
                : sql.list(
                        ITEMS + chosen(selection) + " order by i.id limit ?",
                        StoredItem::of,
                        selection.arguments(ids, limit));
    }

    private List<StoredItem> between(Selection selection, long after, long through, int limit) {
        return sql.list(
                ITEMS + selection.condition() + " and i.id > ? and i.id <= ? order by i.id limit ?",
                StoredItem::of,
                selection.arguments(after, through, limit));
    }

    /** Takes ids after the selection's arguments. The subquery keeps the planner from weighing each of them. */
    private static String chosen(Selection selection) {
        return selection.conditionByIds() + " and i.id = any((select ?::bigint[])::bigint[])";
    }

    private <T> T planned(Supplier<T> query) {
        return transactions.call(() -> {
            Selection.planWithValues(sql);
            return query.get();
        });
    }
}
