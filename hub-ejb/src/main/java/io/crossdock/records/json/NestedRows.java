package io.crossdock.records.json;

import com.fasterxml.jackson.core.JsonGenerator;
import io.crossdock.platform.Json;
import io.crossdock.records.Row;
import io.crossdock.records.writing.Family;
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

    void writeArray(Iterable<Row> rows, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Row row : rows) {
            write(row, json);
        }
        json.writeEndArray();
    }

    void write(Row row, JsonGenerator json) throws IOException {
        json.writeStartObject();
        own.writeMembers(row, json);
        for (NestedRows child : children) {
            json.writeFieldName(child.family.table().name());
            child.writeArray(family.rowsOf(child.family, row), json);
        }
        json.writeEndObject();
    }
}
