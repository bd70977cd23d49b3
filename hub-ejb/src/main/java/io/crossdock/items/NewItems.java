package io.crossdock.items;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.stream.Collectors;

/** Adds one item. Unlike an import, it never changes one that is there. */
@ApplicationScoped
public class NewItems {
    @Inject
    Sides sides;

    @Inject
    ItemWriters writers;

    @Inject
    Audit audit;

    /** Returns its id. */
    public String add(Caller caller, String table, Items.Edit item) {
        Side side = sides.named(caller, Permission.EDIT, table);
        Values values = side.read(
                item.fields().propertyStream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
        ItemField first = side.table().firstIdentifier();
        long partitionId = (item.partition() == null
                        ? side.table().partitions().get(0)
                        : side.table().partition(item.partition()))
                .id();
        return writers.write(side, caller.name(), writer -> {
            if (writer.drafts().isHeld(first, values.text(first))) {
                throw new BadItem(
                        BadItem.Code.IDENTIFIER_ALREADY_EXISTS,
                        "Another item already has " + first.key() + " '" + values.text(first) + "'");
            }
            String id = Long.toString(writer.upsert(partitionId, values).itemId());
            audit.record(caller, Audit.Kind.ITEMS, "added an item", table, id);
            return id;
        });
    }
}
