package io.crossdock.publishing.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Json;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A merged record as it is stored: a JSON object by field id, without its absent fields. */
final class RecordFormat {
    private RecordFormat() {}

    static byte[] key(List<String> key) {
        return Json.write(key).getBytes(UTF_8);
    }

    /** The start of every longer key that begins with these parts. */
    static byte[] keyPrefix(List<String> parts) {
        byte[] prefix = key(parts);
        prefix[prefix.length - 1] = ',';
        return prefix;
    }

    static byte[] encode(Table table, Row row) {
        Map<Integer, @Nullable String> present = new LinkedHashMap<>();
        for (int field = 0; field < row.size(); field++) {
            if (!row.isAbsent(field)) {
                present.put(table.fields().get(field).id(), row.value(field));
            }
        }
        return Json.write(present).getBytes(UTF_8);
    }

    static Row decode(Table table, byte[] stored) {
        JsonNode present = Json.read(new String(stored, UTF_8), JsonNode.class);
        @Nullable String[] values = new String[table.fields().size()];
        BitSet absent = new BitSet();
        for (int field = 0; field < values.length; field++) {
            JsonNode value =
                    present.path(Integer.toString(table.fields().get(field).id()));
            absent.set(field, value.isMissingNode());
            values[field] = value.textValue();
        }
        return new Row(values, absent, 0);
    }
}
