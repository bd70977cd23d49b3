package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.Iterables;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches a stretch of a table at a time, so that each answer is quick however many items there are. */
@ApplicationScoped
public class ItemSearch {
    /** How many values one call looks through. Those that the search index rules out do not count. */
    private static final int VALUES_SEARCHED = 150_000;

    /**
     * @param exact on the first page, the items that have the text as an identifier. They are not repeated in any page.
     * @param page may be short or empty though it has a next one
     * @param percent how much of the table has been searched
     */
    public record Found(List<Items.ItemView> exact, Page<Items.ItemView> page, int percent) {}

    @Inject
    Sides sides;

    @Inject
    Items items;

    @Inject
    ItemReader reader;

    @Inject
    Sql sql;

    /**
     * @param partition by default all
     * @param text to be found in any field; the empty one finds every item
     */
    public Found find(Caller caller, String table, @Nullable String partition, String text, Paging paging) {
        Side side = sides.named(caller, Permission.INSPECT, table);
        Selection selection = new Selection(side, partition, text.isEmpty() ? null : Criteria.search(text));
        long last = side.base() + sql.number("select last_item from item_side where id = ?", side.id());
        ItemReader.Stretch stretch = reader.stretch(
                selection,
                paging.after(),
                paging.fetchSize(),
                text.isEmpty()
                        ? Side.SPAN
                        : Math.max(
                                paging.fetchSize(),
                                VALUES_SEARCHED / side.fields().size()));
        Page<StoredItem> page = paging.page(stretch.items(), StoredItem::id);
        long through = Math.min(
                last,
                page.next() == null
                        ? stretch.through()
                        : Iterables.getLast(page.items()).id());
        List<Items.ItemView> exact = text.isEmpty() ? List.of() : identified(caller, side, partition, text, paging);
        return new Found(
                paging.cursor() == null ? exact : List.of(),
                new Page<>(
                        page.items().stream()
                                .map(item -> Items.view(side, side.fields(), item))
                                .filter(item -> exact.stream()
                                        .noneMatch(shown -> shown.id().equals(item.id())))
                                .toList(),
                        page.next() == null && through < last ? Long.toString(through) : page.next()),
                through == last ? 100 : (int) (100 * (through - side.base()) / (last - side.base())));
    }

    private List<Items.ItemView> identified(
            Caller caller, Side side, @Nullable String partition, String text, Paging paging) {
        List<Criteria> identifiers = side.fields().stream()
                .filter(ItemField::isIdentifier)
                .map(field -> new Criteria(
                        Criteria.Type.EQ, Criteria.Subject.of(field.key()), TextNode.valueOf(text), false, null))
                .toList();
        ItemQuery query = new ItemQuery(
                requireNonNullElse(partition, ItemQuery.ALL_PARTITIONS),
                new Criteria(Criteria.Type.OR, null, null, false, identifiers),
                null);
        return items.find(caller, side.name(), query, new Paging(paging.limit(), null))
                .items();
    }
}
