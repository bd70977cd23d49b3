package io.crossdock.items.tasks;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.items.ItemField;
import io.crossdock.items.Values;
import io.crossdock.platform.Json;
import org.jspecify.annotations.Nullable;

/** A field as tasks give and take it. Its type is given for the reader, and the table's own decides what is taken. */
record FieldValue(
        String key, @Nullable String type, @Nullable Value value) {
    record Value(@Nullable JsonNode data) {}

    static FieldValue of(ItemField field, Values values) {
        return new FieldValue(field.key(), field.type().name(), new Value(field.toJson(values.get(field))));
    }

    JsonNode data() {
        return value == null || value.data() == null ? Json.MAPPER.nullNode() : value.data();
    }
}
