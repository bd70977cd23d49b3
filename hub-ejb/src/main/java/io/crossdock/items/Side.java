package io.crossdock.items;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Refusal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One account's items of a table, and the fields that it has. Every read and write of items goes through one, so no
 * account reaches another's.
 *
 * @param screens empty for the owner, and for a supplier that has every field
 */
public record Side(long id, long accountId, String account, ItemTable table, Map<String, Screen> screens) {
    /** The ids of a side's items and changes count from this multiple of its own. */
    static final long SPAN = 10_000_000_000L;

    public boolean isOwners() {
        return accountId == table.ownerId();
    }

    /** What its account calls the table. */
    public String name() {
        return isOwners() ? table.key() : table.owner() + ":" + table.key();
    }

    public List<ItemField> fields() {
        return table.fields().stream()
                .filter(field -> screens.isEmpty() || screens.values().stream().anyMatch(screen -> screen.shows(field)))
                .toList();
    }

    public List<ItemField> sendable() {
        return table.fields().stream()
                .filter(field -> !field.archived())
                .filter(field -> screens.isEmpty() || screens.values().stream().anyMatch(screen -> screen.sends(field)))
                .toList();
    }

    public ItemField field(String key) {
        return fields().stream()
                .filter(field -> field.key().equals(key))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid("The table '" + name() + "' has no field '" + key + "'"));
    }

    /** All of them if no keys are given. */
    public List<ItemField> fields(@Nullable List<String> keys) {
        return keys == null
                ? fields()
                : keys.stream().distinct().map(this::field).toList();
    }

    /** Reads fields and their values, as JSON gives them. */
    public Values read(Map<String, JsonNode> given) {
        return Values.of(
                fields(List.copyOf(given.keySet())), field -> field.read(requireNonNull(given.get(field.key()))));
    }

    /** The ids of the items with these numbers. */
    long[] ids(IntStream numbers) {
        return numbers.mapToLong(number -> base() + number).toArray();
    }

    long base() {
        return id * SPAN;
    }

    /** An item's number within its side. */
    public static int numberOf(long itemId) {
        return (int) (itemId % SPAN);
    }

    /** What the identifier columns hold for an identifier in the form that compares. */
    String keyOf(String folded) {
        return id + ":" + folded;
    }
}
