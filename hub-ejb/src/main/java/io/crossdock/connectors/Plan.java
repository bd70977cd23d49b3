package io.crossdock.connectors;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which records of one table go to a target, and how.
 *
 * @param name how traces and other plans know it; by default its table
 * @param topic needed only where a subscription has several
 * @param into a table, a file name pattern or a queue
 * @param map an expression for each target field; by default every field goes under its own name
 * @param existingItem the target fields that identify a record there; by default those that hold the table's key
 * @param children the child tables to nest, where the target nests; by default all that have no plan of their own
 * @param counterpart the column of a database target that holds its own id of a record
 */
public record Plan(
        @Nullable String name,
        @Nullable String topic,
        String table,
        @Nullable String into,
        @Nullable String condition,
        @Nullable Map<String, String> map,
        @Nullable List<String> existingItem,
        NewItem newItem,
        RemovedItem removedItem,
        @Nullable Send send,
        Mode mode,
        boolean createTable,
        @Nullable String counterpart,
        @Nullable Map<String, Child> children,
        @Nullable Request request,
        @Nullable Response response) {
    public Plan {
        newItem = requireNonNullElse(newItem, NewItem.INSERT);
        removedItem = requireNonNullElse(removedItem, RemovedItem.KEEP);
        mode = requireNonNullElse(mode, Mode.UPSERT);
    }

    public enum NewItem {
        INSERT,
        SKIP
    }

    public enum Send {
        CHANGES,
        ALWAYS
    }

    public enum Mode {
        UPSERT,
        APPEND,
        REPLACE
    }

    /** @param as the name that the nested records go under; by default their table's */
    public record Child(
            @Nullable String as,
            @Nullable Map<String, String> map,
            @Nullable Map<String, Child> children) {}
}
