package io.crossdock.records;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row that cannot be stored, by its first fault.
 *
 * @param key as {@link Table#keyOf} gives it, if the key could be read
 * @param reason completes "Line 3, field 'stock': ", and quotes the value
 */
public record InvalidRow(
        String table,
        long line,
        @Nullable String field,
        @Nullable String value,
        @Nullable List<String> key,
        String reason) {
    public BadData asRefusal() {
        return new BadData(line, field, value, reason);
    }
}
