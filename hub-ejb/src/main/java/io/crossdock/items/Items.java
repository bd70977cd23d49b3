package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Json;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shows, edits and deletes the caller's items. */
@ApplicationScoped
public class Items {
    public record ItemView(String id, String partition, ObjectNode fields, Instant createdAt, Instant updatedAt) {}

    /** A field that is not named stays as it is, and null clears one. */
    public record Edit(@Nullable String partition, ObjectNode fields) {
        public Edit {
            fields = requireNonNullElse(fields, Json.MAPPER.createObjectNode());
        }
    }

    public record Deleted(long deleted) {}

    @Inject
    Sides sides;

    @Inject
    ItemReader reader;

    @Inject
    ItemWriters writers;

    @Inject
    Audit audit;

    public Page<ItemView> find(Caller caller, String table, ItemQuery query, Paging paging) {
        Side side = sides.named(caller, Permission.INSPECT, table);
        List<ItemField> fields = side.fields(query.includedFieldKeys());
        return paging.page(reader.after(query.on(side), paging.after(), paging.fetchSize()), StoredItem::id)
                .map(page -> page.stream().map(item -> view(side, fields, item)).toList());
    }

    public ItemView get(Caller caller, String table, String id) {
        Side side = sides.named(caller, Permission.INSPECT, table);
        return view(side, side.fields(), reader.one(side, id));
    }

    /** Unlike an import, this can change the first identifier, and how a value is spelled. */
    public ItemView edit(Caller caller, String table, String id, Edit edit) {
        Side side = sides.named(caller, Permission.EDIT, table);
        Values given = side.read(
                edit.fields().propertyStream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
        return writers.write(side, caller.name(), writer -> {
            Draft draft = draft(writer, id);
            writer.update(
                    draft,
                    edit.partition() == null
                            ? draft.partitionId
                            : side.table().partition(edit.partition()).id(),
                    Values.of(
                            side.fields(),
                            field -> given.text(field).equals(draft.values.text(field)) ? null : given.get(field)),
                    null);
            writer.flush();
            audit.record(caller, Audit.Kind.ITEMS, "edited", side.name(), "item " + id);
            return view(side, side.fields(), reader.one(side, id));
        });
    }

    public void delete(Caller caller, String table, String id) {
        writers.write(sides.named(caller, Permission.EDIT, table), caller.name(), writer -> {
            writer.delete(draft(writer, id));
            audit.record(caller, Audit.Kind.ITEMS, "deleted", table, "item " + id);
            return true;
        });
    }

    public Deleted delete(Caller caller, String table, ItemQuery query) {
        Side side = sides.named(caller, Permission.EDIT, table);
        if (query.partition() == null && query.criteria() == null) {
            throw Refusal.invalid("Say which items to delete: give criteria or a partition");
        }
        Selection selection = query.on(side);
        return writers.write(side, caller.name(), writer -> {
            long deleted = 0;
            List<StoredItem> batch = reader.after(selection, 0, writer.batchSize());
            while (!batch.isEmpty()) {
                writer.drafts().expectIds(batch.stream().map(StoredItem::id).toList());
                batch.forEach(
                        item -> writer.delete(writer.drafts().byId(item.id()).orElseThrow()));
                writer.flush();
                deleted += batch.size();
                batch = reader.after(selection, Iterables.getLast(batch).id(), writer.batchSize());
            }
            audit.record(caller, Audit.Kind.ITEMS, "deleted", side.name(), "items: " + deleted);
            return new Deleted(deleted);
        });
    }

    private static Draft draft(ItemWriter writer, String id) {
        writer.drafts().expectIds(Texts.asId(id).stream().toList());
        return Texts.asId(id).flatMap(writer.drafts()::byId).orElseThrow(() -> Refusal.notFound("item", id));
    }

    static ItemView view(Side side, List<ItemField> fields, StoredItem item) {
        return new ItemView(
                Long.toString(item.id()),
                side.table().partition(item.partitionId()).key(),
                item.values().toJson(fields),
                item.createdAt(),
                item.updatedAt());
    }
}
