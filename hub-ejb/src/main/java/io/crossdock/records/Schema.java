package io.crossdock.records;

import io.crossdock.platform.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One version of a topic's tables. Parents come before their children. */
public record Schema(int version, Type type, List<Table> tables) {
    public enum Type {
        /** Each publication is a snapshot. */
        FULL,
        /** Each publication holds changes. */
        DELTA
    }

    public Optional<Table> find(String name) {
        return tables.stream().filter(table -> table.name().equals(name)).findFirst();
    }

    /** The named table or, without a name, the only one that has no parent. */
    public Table table(@Nullable String name) {
        List<Table> matches = tables.stream()
                .filter(table ->
                        name == null ? table.parent() == null : table.name().equals(name))
                .toList();
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String known = tables.stream().map(Table::name).collect(Collectors.joining(", "));
        throw Refusal.invalid((name == null ? "Say which table is meant" : "There is no table '" + name + "'")
                + "; the topic has: " + known);
    }

    public List<Table> childrenOf(Table table) {
        return tables.stream()
                .filter(child ->
                        child.parent() != null && child.parent().table().equals(table.name()))
                .toList();
    }
}
