package io.crossdock.items;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads selected items, in the order in which they were created. */
@ApplicationScoped
public class ItemReader {
    private static final String ITEMS = "select " + StoredItem.COLUMNS + " from item i where ";

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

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
        return planned(() -> sql.list(
                ITEMS + selection.condition() + " and i.id > ? order by i.id limit ?",
                StoredItem::of,
                selection.arguments(id, limit)));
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

    void each(Selection selection, Consumer<StoredItem> consumer) {
        each(selection, 0, Long.MAX_VALUE, consumer);
    }

    private <T> T planned(Supplier<T> query) {
        return transactions.call(() -> {
            Selection.planWithValues(sql);
            return query.get();
        });
    }
}
