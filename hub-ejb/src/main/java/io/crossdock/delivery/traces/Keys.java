package io.crossdock.delivery.traces;

import io.crossdock.platform.Refusal;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import io.crossdock.records.values.BadValue;
import io.crossdock.records.values.ColumnReader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keys as people type them. */
public final class Keys {
    private Keys() {}

    /** In the form that is stored. */
    public static List<String> of(Table table, List<String> typed) {
        return find(table, typed)
                .orElseThrow(() -> Refusal.invalid(
                        table.hasKey()
                                ? "Give key once for each of: "
                                        + table.key().stream()
                                                .map(table.fields()::get)
                                                .map(field -> field.name() + " (" + field.type() + ")")
                                                .collect(Collectors.joining(", "))
                                : "The table '" + table.name() + "' has no key"));
    }

    /** Empty if it cannot be a key of this table. */
    public static Optional<List<String>> find(Table table, List<String> typed) {
        if (typed.isEmpty() || typed.size() != table.key().size()) {
            return Optional.empty();
        }
        @Nullable String[] values = new String[table.fields().size()];
        for (int i = 0; i < typed.size(); i++) {
            int field = table.key().get(i);
            try {
                values[field] = ColumnReader.canonical(table.fields().get(field).type(), typed.get(i));
            } catch (BadValue notOfItsType) {
                return Optional.empty();
            }
            if (values[field] == null) {
                return Optional.empty();
            }
        }
        return Optional.of(table.keyOf(Row.of(0, values)));
    }
}
