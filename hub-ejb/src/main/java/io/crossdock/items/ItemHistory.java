package io.crossdock.items;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    @Inject
    Sides sides;

    @Inject
    ItemReader reader;

    @Inject
    ChangeLog log;

    /** Newest first, as far back as the table's retention keeps it. */
    public Page<Entry> of(Caller caller, String table, String id, Paging paging) {
        Side side = sides.named(caller, Permission.INSPECT, table);
        StoredItem item = reader.one(side, id);
        List<Entry> entries = new ArrayList<>();
        Values after = item.values();
        Optional<ChangeLog.Stored> next = log.find(side, item.revision());
        while (next.isPresent() && entries.size() < paging.after() + paging.fetchSize()) {
            Revision change = next.get().revision();
            Values before = change.isCreation() ? Values.NONE : after.changedBy(change.former());
            entries.add(new Entry(
                    change.isCreation() ? ItemWriter.Result.CREATED : ItemWriter.Result.UPDATED,
                    next.get().at(),
                    next.get().author(),
                    change.suggestionId() == 0 ? null : Long.toString(change.suggestionId()),
                    side.table().partitions().stream()
                            .filter(partition -> partition.id() == change.formerPartitionId())
                            .map(ItemTable.Partition::key)
                            .findFirst()
                            .orElse(null),
                    changes(side, before, after)));
            after = before;
            next = change.isCreation() ? Optional.empty() : log.find(side, change.previous());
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
