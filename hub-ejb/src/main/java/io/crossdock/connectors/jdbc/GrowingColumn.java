package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.ConnectorFailure;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A query, and the column of it that grows with each change. */
final class GrowingColumn {
    /** The rows above a floor. */
    record Extent(@Nullable String highest, long rows) {}

    private static final Set<String> TIMES = Set.of("timestamp", "timestamptz");
    private static final Set<String> NUMBERS =
            Set.of("int2", "int4", "int8", "numeric", "smallserial", "serial", "bigserial");

    private final Session session;
    private final Query query;
    private final JsonNode attributes;
    private final List<String> columns;
    private final String name;
    private final String column;
    private final String type;

    GrowingColumn(Session session, Query query, JsonNode attributes, String name) throws SQLException {
        this.session = session;
        this.query = query;
        this.attributes = attributes;
        this.name = name;
        Cursor shape = new Cursor(query.prepare(session, "select * from " + query.sql() + " limit 0", attributes));
        columns = shape.columns();
        int index = columns.indexOf(columns.contains(name) ? name : name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new ConnectorFailure("The query has no column '" + name + "'; it has " + columns);
        }
        column = "query." + session.dialect().quoted(columns.get(index));
        type = shape.type(index);
        if (!TIMES.contains(type) && !NUMBERS.contains(type)) {
            throw new ConnectorFailure(
                    "The incremental column '" + name + "' must be a timestamp or a number, not " + type);
        }
    }

    List<String> columns() {
        return columns;
    }

    Extent above(@Nullable String floor) throws SQLException {
        // One row dated in the future must not lift the floor over the rows still to come.
        String highest = TIMES.contains(type) ? "least(max(%1$s), now()::" + type + ")::text" : "max(%1$s)::text";
        String totals = ("select " + highest + ", count(%1$s), count(*) from ").formatted(column);
        @Nullable
        String[] found = open(totals + query.sql() + " where " + column + " is null or " + exceeds(floor), floor)
                .next();
        if (!Objects.equals(found[1], found[2])) {
            throw new ConnectorFailure(
                    "The incremental column '" + name + "' is null in some rows, which would never be"
                            + " published. Give them a value in the query, as in coalesce(updated_at, created_at)");
        }
        long rows = Long.parseLong(requireNonNull(found[1]));
        return new Extent(rows == 0 ? null : found[0], rows);
    }

    /** The rows above the old floor in order, each with a last cell that says whether it is above the new one too. */
    Cursor read(@Nullable String oldFloor, @Nullable String newFloor) throws SQLException {
        String rows = query.sql() + " cross join lateral (select " + exceeds(newFloor) + ") as unsettled";
        return open(
                "select * from " + rows + " where " + exceeds(oldFloor) + " order by " + column, newFloor, oldFloor);
    }

    private String exceeds(@Nullable String floor) {
        return floor == null ? column + " is not null" : column + " > ?";
    }

    private Cursor open(String sql, @Nullable String... floors) throws SQLException {
        PreparedStatement statement = query.prepare(session, sql, attributes);
        int place = query.parameters().size();
        for (String floor : floors) {
            if (floor != null) {
                statement.setObject(++place, floor, Types.OTHER);
            }
        }
        return new Cursor(statement);
    }
}
