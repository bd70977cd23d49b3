package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out the changes of one plan on a side. */
final class ItemLoad {
    private static final Receipt MISSING =
            Receipt.of(Receipt.Result.MISSING, "The table has no such item, and newItem is skip");

    private final ItemField first;
    private final Table table;
    private final List<ItemField> fields;
    private final Plan.NewItem newItem;

    /** Refuses a plan that does not fit the table. */
    ItemLoad(Side side, Layout layout) {
        first = side.table().firstIdentifier();
        table = layout.shape().table();
        fields = side.fields(table.fieldNames());
        newItem = layout.plan().newItem();
        if (!fields.contains(first) || (table.hasKey() && !table.key().equals(List.of(fields.indexOf(first))))) {
            throw Refusal.invalid(
                    "A plan for '" + side.name() + "' must write " + first.key() + ", and have it as its existingItem");
        }
    }

    /** The identifier that the change will look for. */
    Values wanted(Change change) {
        return Values.of(
                List.of(first),
                field -> requireNonNullElse(change.item().row().value(fields.indexOf(first)), "")
                        .replace('\0', ' '));
    }

    /**
     * @param written the numbers of the items that this delivery has written. It removes none of them: a key that is
     *     spelled anew arrives as one record and the removal of another, and both are the same item.
     */
    Receipt apply(ItemWriter writer, @Nullable Long partitionId, Change change, BitSet written) {
        try {
            Values values = change.kind() == Change.Kind.DELETE
                    ? wanted(change)
                    : values(change.item().row());
            List<String> formerly = change.formerIdentity();
            Optional<Draft> found = Optional.ofNullable(formerly)
                    .flatMap(identity -> writer.drafts().match(first, identity.get(0)))
                    .or(() -> writer.find(values));
            Optional<Draft> removable = found.filter(item -> !written.get(Side.numberOf(item.id())));
            if (change.kind() == Change.Kind.DELETE) {
                removable.ifPresent(writer::delete);
                return Receipt.REMOVED;
            }
            if (change.kind() == Change.Kind.DISABLE) {
                removable.ifPresent(item -> writer.merge(item, partitionId, values));
                return Receipt.REMOVED;
            }
            if (found.isPresent()) {
                written.set(Side.numberOf(found.get().id()));
                writer.merge(found.get(), partitionId, values);
                return Receipt.UPDATED;
            }
            if (newItem != Plan.NewItem.INSERT) {
                return MISSING;
            }
            written.set(Side.numberOf(writer.upsert(partitionId, values).itemId()));
            return Receipt.INSERTED;
        } catch (BadItem bad) {
            return Receipt.of(Receipt.Result.REFUSED, bad.code() + ": " + bad.getMessage());
        }
    }

    private Values values(Row row) {
        return Values.of(fields, field -> {
            int column = fields.indexOf(field);
            String text = row.value(column);
            if (text == null) {
                return row.isAbsent(column) ? null : "";
            }
            return table.fields().get(column).type() == FieldType.JSON && field.type() == ItemType.MULTISELECT
                    ? field.read(Json.read(text, JsonNode.class))
                    : field.read(text);
        });
    }
}
