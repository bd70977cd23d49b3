package io.crossdock.records.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a table's rows as JSON: absent fields are left out, empty ones are null, and numbers keep their digits. */
public final class JsonRows {
    private final int[] fields;
    private final SerializedString[] names;
    private final FieldType[] types;

    public JsonRows(Table table) {
        this(table, IntStream.range(0, table.fields().size()).boxed().toList());
    }

    /** Writes only the fields at these indexes. */
    public JsonRows(Table table, List<Integer> fields) {
        this.fields = fields.stream().mapToInt(Integer::intValue).toArray();
        names = table.fieldNames().stream().map(SerializedString::new).toArray(SerializedString[]::new);
        types = table.fields().stream().map(field -> field.type()).toArray(FieldType[]::new);
    }

    public void write(Row row, JsonGenerator json) throws IOException {
        json.writeStartObject();
        writeMembers(row, json);
        json.writeEndObject();
    }

    /** Writes into an object that the caller has started. */
    public void writeMembers(Row row, JsonGenerator json) throws IOException {
        for (int field : fields) {
            String value = row.value(field);
            if (value != null || !row.isAbsent(field)) {
                json.writeFieldName(names[field]);
                writeValue(types[field], value, json);
            }
        }
    }

    public static void writeValue(FieldType type, @Nullable String value, JsonGenerator json) throws IOException {
        if (value == null) {
            json.writeNull();
            return;
        }
        switch (type) {
            case INTEGER, DECIMAL -> json.writeNumber(value);
            case BOOLEAN -> json.writeBoolean(value.equals("true"));
            case JSON -> json.writeRawValue(value);
            case TEXT, DATE, TIMESTAMP -> json.writeString(value);
        }
    }
}
