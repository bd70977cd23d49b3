package io.crossdock.items;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the tables that a caller has, with only what concerns its own side. */
@ApplicationScoped
public class ItemTables {
    public record FieldView(
            String key, ItemType type, boolean unique, boolean archived, boolean sendable, List<String> options) {}

    public record PartitionView(String id, String key, String tableId) {}

    /**
     * @param key as the caller names it
     * @param indexing whether searches are slower for now, because many items have just changed
     */
    public record TableView(
            String id,
            String key,
            String owner,
            boolean shared,
            long size,
            @Nullable Long quota,
            List<FieldView> fields,
            List<PartitionView> partitions,
            List<String> screens,
            boolean indexing) {}

    @Inject
    Sides sides;

    @Inject
    Sql sql;

    @Inject
    SearchIndex index;

    public Page<TableView> list(Caller caller, Paging paging) {
        return paging.slice(sides.all(caller, Permission.INSPECT))
                .map(page -> page.stream().map(this::view).toList());
    }

    public TableView get(Caller caller, String name) {
        return view(sides.named(caller, Permission.INSPECT, name));
    }

    public TableView view(Side side) {
        ItemTable table = side.table();
        String id = Long.toString(table.id());
        List<ItemField> sendable = side.isOwners() ? List.of() : side.sendable();
        return new TableView(
                id,
                side.name(),
                table.owner(),
                !side.isOwners(),
                sql.number("select size from item_side where id = ?", side.id()),
                side.isOwners() ? table.quota() : null,
                side.fields().stream()
                        .map(field -> new FieldView(
                                field.key(),
                                field.type(),
                                field.unique(),
                                field.archived(),
                                sendable.contains(field),
                                field.options()))
                        .toList(),
                table.partitions().stream()
                        .map(partition -> new PartitionView(Long.toString(partition.id()), partition.key(), id))
                        .toList(),
                List.copyOf(side.screens().keySet()),
                index.isBehind(side));
    }
}
