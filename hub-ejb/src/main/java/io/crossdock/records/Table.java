package io.crossdock.records;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A typed table of a topic.
 *
 * @param key indexes into the fields; empty if there is no key. A keyed child's key starts with its parent link.
 */
public record Table(
        String name,
        List<Field> fields,
        List<Integer> key,
        @Nullable Parent parent) {
    /** A child table's link: the indexes of its own fields that hold the parent's key, in that key's order. */
    public record Parent(String table, List<Integer> link) {}

    public boolean hasKey() {
        return !key.isEmpty();
    }

    /** Returns -1 if there is no such field. */
    public int indexOf(String fieldName) {
        return fieldNames().indexOf(fieldName);
    }

    public List<String> fieldNames() {
        return fields.stream().map(Field::name).toList();
    }

    /** What makes two records the same one. */
    public List<String> keyOf(Row row) {
        return identity(row, key);
    }

    /** The values at these indexes in a form that compares: 1.5 and 1.50 are one number. */
    public List<String> identity(Row row, List<Integer> indexes) {
        if (indexes.size() == 1) {
            return List.of(comparable(row, indexes.get(0)));
        }
        String[] parts = new String[indexes.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = comparable(row, indexes.get(i));
        }
        return List.of(parts);
    }

    private String comparable(Row row, int field) {
        String value = requireNonNull(row.value(field), "A stored key has every part");
        return fields.get(field).type() == FieldType.DECIMAL
                ? new BigDecimal(value).stripTrailingZeros().toPlainString()
                : value;
    }
}
