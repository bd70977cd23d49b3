package io.crossdock.connectors.jdbc;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A table of the target, as its catalog describes it.
 *
 * @param sql the quoted name, with its schema
 * @param plain not a view, nor under rules or row security
 */
record TargetTable(String sql, boolean plain, List<Column> columns) {
    /**
     * @param sql the quoted name
     * @param type less any domain and any length, since a cast to those would check absent values or cut long ones
     * @param fallback the expression of its default
     * @param length the most characters, if it limits them
     * @param scale the digits after the point of a number or a second, where the hub has to round
     */
    record Column(
            String name,
            String sql,
            String type,
            String fallback,
            @Nullable Long length,
            @Nullable Long scale) {}

    /** By its exact name, or else in lower case. */
    static Optional<TargetTable> find(Session session, TableName name) throws SQLException {
        Optional<TargetTable> exact = session.dialect().describe(session, name);
        return exact.isPresent() ? exact : session.dialect().describe(session, name.inLowerCase());
    }

    /** The column of each name that has one, by the name's index: its very own, or else the one in another case. */
    Map<Integer, Column> match(List<String> names) {
        Map<Integer, Column> matches = new TreeMap<>();
        List<Column> free = new ArrayList<>();
        for (Column column : columns) {
            if (names.contains(column.name())) {
                matches.put(names.indexOf(column.name()), column);
            } else {
                free.add(column);
            }
        }
        for (int index = 0; index < names.size(); index++) {
            String name = names.get(index);
            List<Column> alike = free.stream()
                    .filter(column -> column.name().equalsIgnoreCase(name))
                    .toList();
            if (alike.size() == 1 && matches.putIfAbsent(index, alike.get(0)) == null) {
                free.removeAll(alike);
            }
        }
        return matches;
    }

    /** The condition that the aliases t and s agree in every column. */
    String sameValues() {
        return columns.stream()
                .map(column -> "t." + column.sql() + " = s." + column.sql())
                .collect(joining(" and "));
    }
}
