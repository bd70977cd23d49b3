package io.crossdock.records.json;

import com.fasterxml.jackson.core.JsonGenerator;
import io.crossdock.platform.Json;
import io.crossdock.records.writing.Family;
import io.crossdock.records.writing.Nested;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes rows with an array for each child table. */
final class NestedRows {
    private final Family family;
    private final JsonRows own;
    private final List<NestedRows> children;

    NestedRows(Family family) {
        this.family = family;
        own = new JsonRows(family.table(), family.fields());
        children = family.children().stream().map(NestedRows::new).toList();
    }

    /** It closes no brackets by itself, which would make a failed write look whole. */
    static JsonGenerator generator(OutputStream out) throws IOException {
        return Json.MAPPER.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT);
    }

    void writeArray(Iterable<? extends Nested> records, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Nested record : records) {
            write(record, json);
        }
        json.writeEndArray();
    }

    void write(Nested record, JsonGenerator json) throws IOException {
        json.writeStartObject();
        own.writeMembers(record.row(), json);
        for (int table = 0; table < record.children().size(); table++) {
            NestedRows child = children.get(table);
            json.writeFieldName(child.family.table().name());
            child.writeArray(record.children().get(table), json);
        }
        json.writeEndObject();
    }
}
