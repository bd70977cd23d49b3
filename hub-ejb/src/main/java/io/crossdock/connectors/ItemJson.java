package io.crossdock.connectors;

import com.fasterxml.jackson.core.JsonGenerator;
import io.crossdock.records.json.JsonRows;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a record as a JSON object, with an array for each of its child tables. */
public final class ItemJson {
    private final String name;
    private final JsonRows rows;
    private final @Nullable String counterpartAs;
    private final List<ItemJson> children;

    public ItemJson(Shape shape) {
        this(shape, null);
    }

    /** @param counterpartAs the member that holds a record's counterpart, where that is known */
    public ItemJson(Shape shape, @Nullable String counterpartAs) {
        this.name = shape.name();
        this.rows = new JsonRows(shape.table());
        this.counterpartAs = counterpartAs;
        this.children = shape.children().stream()
                .map(child -> new ItemJson(child, counterpartAs))
                .toList();
    }

    public void write(Item item, JsonGenerator json) throws IOException {
        json.writeStartObject();
        if (counterpartAs != null && item.counterpart() != null) {
            json.writeStringField(counterpartAs, item.counterpart());
        }
        rows.writeMembers(item.row(), json);
        // A removal comes without lists, and must not read as "no children".
        for (int table = 0; table < item.children().size(); table++) {
            ItemJson child = children.get(table);
            json.writeArrayFieldStart(child.name);
            for (Item nested : item.children().get(table)) {
                child.write(nested, json);
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }
}
