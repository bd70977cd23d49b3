package io.crossdock.web.console.items;

import io.crossdock.exchange.LastSent;
import io.crossdock.items.ItemTables;
import io.crossdock.items.ItemType;
import io.crossdock.items.Items;
import io.crossdock.web.console.Choice;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Tab;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Some rows of an item table.
 *
 * @param fates of a supplier's items, by their ids
 */
public record Grid(
        ItemTables.TableView table, boolean editable, List<Items.ItemView> items, Map<String, LastSent.Fate> fates) {
    /** An item's own page has the others. */
    private static final int COLUMNS = 12;

    public static Link link(String table) {
        return Link.to("items", table);
    }

    public static List<Tab> trail(ItemTables.TableView table) {
        return List.of(new Tab("Items", Link.to("items")), new Tab(title(table), link(table.key())));
    }

    /** Without its owner. */
    public static String title(ItemTables.TableView table) {
        return table.key().substring(table.key().indexOf(':') + 1);
    }

    public static List<Choice> partitions(ItemTables.TableView table) {
        return Choice.of(
                table.partitions().stream().map(ItemTables.PartitionView::key).toList());
    }

    /** The first identifier leads. */
    public List<ItemTables.FieldView> columns() {
        ItemTables.FieldView first = firstIdentifier(table);
        return Stream.concat(Stream.of(first), table.fields().stream())
                .distinct()
                .limit(COLUMNS)
                .toList();
    }

    public static ItemTables.FieldView firstIdentifier(ItemTables.TableView table) {
        return table.fields().stream()
                .filter(field -> field.type() == ItemType.IDENTIFIER)
                .findFirst()
                .orElseThrow();
    }

    public String identifier(Items.ItemView item) {
        return item.fields().path(firstIdentifier(table).key()).asText();
    }

    public Link link(Items.ItemView item) {
        return link(table.key()).below("item", item.id());
    }

    public boolean hasPartitions() {
        return table.partitions().size() > 1;
    }

    public int width() {
        return columns().size() + (editable ? 2 : 0) + (table.shared() ? 1 : 0) + (hasPartitions() ? 1 : 0);
    }
}
