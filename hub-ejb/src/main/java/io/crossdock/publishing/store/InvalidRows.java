package io.crossdock.publishing.store;

import static java.util.Objects.requireNonNull;

import io.crossdock.platform.Json;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.List;
import java.util.Optional;

/** The rows that could not be stored, kept as a table of their own so that they download in any format. */
public final class InvalidRows {
    /** No topic's table can have this name. */
    public static final Table TABLE = new Table(
            "_invalid",
            List.of(
                    new Field(1, "part", FieldType.INTEGER, false),
                    new Field(2, "line", FieldType.INTEGER, false),
                    new Field(3, "table", FieldType.TEXT, false),
                    new Field(4, "key", FieldType.JSON, false),
                    new Field(5, "field", FieldType.TEXT, false),
                    new Field(6, "value", FieldType.TEXT, false),
                    new Field(7, "reason", FieldType.TEXT, false)),
            List.of(),
            null);

    public static final Schema SCHEMA = new Schema(1, Schema.Type.DELTA, List.of(TABLE));

    private InvalidRows() {}

    static Row row(int part, InvalidRow invalid) {
        return Row.of(
                invalid.line(),
                Integer.toString(part),
                Long.toString(invalid.line()),
                invalid.table(),
                invalid.key() == null ? null : Json.write(invalid.key()),
                invalid.field(),
                invalid.value(),
                invalid.reason());
    }

    public static String tableOf(Row row) {
        return requireNonNull(row.value(2));
    }

    public static String reasonOf(Row row) {
        return (row.value(4) == null ? "" : "field '" + row.value(4) + "': ") + row.value(6);
    }

    /** Empty if the key itself could not be read. */
    public static Optional<List<String>> keyOf(Row row) {
        return Optional.ofNullable(row.value(3)).map(key -> List.of(Json.read(key, String[].class)));
    }
}
