package io.crossdock.items.tasks;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.items.Criteria;
import io.crossdock.items.ItemTables;
import io.crossdock.items.Selection;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.platform.Refusal;
import org.jspecify.annotations.Nullable;

/** Names a table, and perhaps one of its partitions, by keys or by ids. */
record Context(
        @Nullable String tableKey,
        @Nullable String tableId,
        @Nullable String partitionKey,
        @Nullable String partitionId) {
    /** A bare key finds only the caller's own table. An id also finds its side of a shared one. */
    Selection select(Sides sides, Caller caller, @Nullable Criteria criteria) {
        if (partitionId != null) {
            Side side = sides.ofPartition(caller, Permission.INSPECT, partitionId);
            return new Selection(
                    side, side.table().partition(Long.parseLong(partitionId)).key(), criteria);
        }
        if (tableKey == null && tableId == null) {
            throw Refusal.invalid("The context needs tableKey, tableId or partitionId");
        }
        Side side = tableKey != null
                ? sides.named(caller, Permission.INSPECT, tableKey)
                : sides.all(caller, Permission.INSPECT).stream()
                        .filter(this::covers)
                        .findFirst()
                        .orElseThrow(() -> Refusal.notFound("item table", String.valueOf(tableId)));
        return new Selection(side, partitionKey, criteria);
    }

    boolean covers(Side side) {
        return (tableKey == null || tableKey.equals(side.name()))
                && (tableId == null || tableId.equals(Long.toString(side.table().id())));
    }

    boolean covers(ItemTables.PartitionView partition) {
        return (partitionKey == null || partitionKey.equals(partition.key()))
                && (partitionId == null || partitionId.equals(partition.id()));
    }
}
