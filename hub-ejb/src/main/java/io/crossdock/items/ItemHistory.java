package io.crossdock.items;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells how an item came to be as it is. Only former values are stored, so it works back from the present ones. */
@ApplicationScoped
public class ItemHistory {
    public record FieldChange(String field, JsonNode from, JsonNode to) {}

    /** @param movedFrom the partition that it left */
    public record Entry(
            ItemWriter.Result action,
            Instant at,
            String by,
            @Nullable String suggestionId,
            @Nullable String movedFrom,
            List<FieldChange> changes) {}

    private record Stored(
            boolean created,
            Instant at,
            String by,
            @Nullable String suggestionId,
            long formerPartitionId,
            Values former) {}

    @Inject
    Sides sides;

    @Inject
    ItemReader reader;

    @Inject
    Sql sql;

    /** Newest first. */
    public Page<Entry> of(Caller caller, String table, String id, Paging paging) {
        Side side = sides.named(caller, Permission.INSPECT, table);
        StoredItem item = reader.one(side, id);
        List<Stored> chain = sql.list(
                """
                with recursive chain as (
                    select * from item_change where id = ?
                    union all select c.* from chain, lateral (select * from item_change where id = chain.previous limit 1) c)
                select * from chain limit ?""",
                row -> new Stored(
                        row.getObject("previous") == null,
                        Sql.instant(row, "at"),
                        row.getString("author"),
                        row.getString("suggestion_id"),
                        row.getLong("former_partition_id"),
                        Values.of(row, "former")),
                item.revision(),
                paging.after() + paging.fetchSize());
        List<Entry> entries = new ArrayList<>();
        Values after = item.values();
        for (Stored change : chain) {
            Values before = change.created() ? Values.NONE : after.changedBy(change.former());
            entries.add(new Entry(
                    change.created() ? ItemWriter.Result.CREATED : ItemWriter.Result.UPDATED,
                    change.at(),
                    change.by(),
                    change.suggestionId(),
                    side.table().partitions().stream()
                            .filter(partition -> partition.id() == change.formerPartitionId())
                            .map(ItemTable.Partition::key)
                            .findFirst()
                            .orElse(null),
                    changes(side, before, after)));
            after = before;
        }
        return paging.slice(entries);
    }

    private static List<FieldChange> changes(Side side, Values before, Values after) {
        return side.fields().stream()
                .filter(field -> !before.text(field).equals(after.text(field)))
                .map(field ->
                        new FieldChange(field.key(), field.toJson(before.get(field)), field.toJson(after.get(field))))
                .toList();
    }
}
