package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.jdbc.Binding.join;

import io.crossdock.connectors.jdbc.TargetTable.Column;
import io.crossdock.records.Row;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;

/** Some fields of some rows as a PostgreSQL relation called s, numbered by n. Each field is bound as one array. */
final class Unnested {
    private final Binding binding;
    private final List<Row> rows;
    private final List<Integer> fields;
    /** The fields that some of the rows lack. */
    private final List<Integer> patchy;

    Unnested(Binding binding, List<Row> rows, List<Integer> fields) {
        this.binding = binding;
        this.rows = rows;
        this.fields = fields;
        BitSet absent = new BitSet();
        rows.forEach(row -> absent.or(row.absent()));
        patchy = fields.stream().filter(absent::get).toList();
    }

    boolean isComplete() {
        return patchy.isEmpty();
    }

    String sql() {
        if (fields.isEmpty()) {
            return "generate_series(1, " + rows.size() + ") s(n)";
        }
        return "rows from (%s%s) with ordinality s(%s%s, n)"
                .formatted(
                        join(fields, ", ", field -> "unnest(?::text[])"),
                        ", unnest(?::boolean[])".repeat(patchy.size()),
                        join(fields, ", ", field -> "v" + field),
                        join(patchy, "", field -> ", absent" + field));
    }

    /** The condition that a row of t has the key of a row of s. */
    String sameKey() {
        return join(
                binding.key(), " and ", field -> "t." + binding.column(field).sql() + " = " + value(field));
    }

    String or(int field, String ifAbsent) {
        return patchy.contains(field)
                ? "case when s.absent" + field + " then " + ifAbsent + " else " + value(field) + " end"
                : value(field);
    }

    String orDefault(int field) {
        Column column = binding.column(field);
        return fields.contains(field) ? or(field, "(" + column.fallback() + ")::" + column.type()) : "default";
    }

    /** Runs a statement that holds {@link #sql} once, and that returns matches or nothing. */
    List<Rows.Match> run(Session session, String statement) throws SQLException {
        List<@Nullable Object> arrays = new ArrayList<>();
        for (int field : fields) {
            arrays.add(rows.stream().map(row -> row.value(field)).toArray(String[]::new));
        }
        for (int field : patchy) {
            arrays.add(rows.stream().map(row -> row.isAbsent(field)).toArray(Boolean[]::new));
        }
        try (PreparedStatement prepared = session.prepare(statement)) {
            // A kept plan would suit another number of rows, or the table when it was empty.
            prepared.unwrap(PGStatement.class).setPrepareThreshold(0);
            return Session.list(prepared, row -> new Rows.Match(row.getInt(1), row.getString(2)), arrays);
        }
    }

    private String value(int field) {
        return "s.v" + field + "::" + binding.column(field).type();
    }
}
