package io.crossdock.records;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a publication reads a file into one table.
 *
 * @param path where the records are in JSON or XML
 * @param columns the names of the columns of a file that has no header
 * @param zone of timestamps that state none; UTC by default
 * @param map an expression over the file's columns for each field that is not read under its own name
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RecordSet(
        String table,
        @Nullable String path,
        @Nullable String charset,
        @Nullable String sheet,
        @Nullable List<String> columns,
        @Nullable String decimalMark,
        @Nullable DateOrder dateOrder,
        @Nullable ZoneId zone,
        @Nullable String filter,
        @Nullable Map<String, String> map) {
    public enum DateOrder {
        DMY,
        MDY,
        YMD
    }

    /** Reads the table with no settings. */
    public static RecordSet of(String table) {
        return at(table, null);
    }

    public static RecordSet at(String table, @Nullable String path) {
        return new RecordSet(table, path, null, null, null, null, null, null, null, null);
    }
}
