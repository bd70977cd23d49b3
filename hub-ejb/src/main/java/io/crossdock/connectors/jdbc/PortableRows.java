package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.jdbc.Binding.join;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.crossdock.records.Row;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The path for databases without a bulk one: plain statements with a parameter for each value. */
final class PortableRows implements Rows {
    private static final int KEYS_PER_QUERY = 100;

    private final Session session;
    private final Binding binding;
    private final MariaDbValues values;
    private final String target;

    PortableRows(Session session, Binding binding, MariaDbValues values) {
        this.session = session;
        this.binding = binding;
        this.values = values;
        this.target = binding.target().sql();
    }

    @Override
    public @Nullable String objection(Row row) {
        return values.objection(row);
    }

    @Override
    public String placeholder(int field) {
        return "?";
    }

    @Override
    public @Nullable Object parameter(Row row, int field) {
        return values.parameter(row, field);
    }

    @Override
    public boolean refusesRepeats() {
        return false;
    }

    /** A query for each key, so that the column's own collation decides what is equal. */
    @Override
    public List<Match> find(List<Row> rows) throws SQLException {
        String rest = ", " + binding.counterpart() + " from " + target + " t where " + sameKey();
        List<Match> matches = new ArrayList<>();
        for (List<Integer> some :
                Lists.partition(IntStream.range(0, rows.size()).boxed().toList(), KEYS_PER_QUERY)) {
            List<@Nullable Object> keys = new ArrayList<>();
            some.forEach(index -> add(rows.get(index), binding.key(), keys));
            matches.addAll(session.list(
                    join(some, " union all ", index -> "select " + index + rest),
                    row -> new Match(row.getInt(1), row.getString(2)),
                    keys.toArray()));
        }
        return matches;
    }

    @Override
    public List<Match> update(List<Row> rows) throws SQLException {
        List<Match> matches = find(rows);
        Map<BitSet, List<Row>> alike = matches.stream()
                .map(match -> rows.get(match.index()))
                .distinct()
                .collect(groupingBy(Row::absent));
        for (List<Row> group : alike.values()) {
            updateAlike(group);
        }
        return matches;
    }

    private void updateAlike(List<Row> rows) throws SQLException {
        Row sample = rows.get(0);
        List<Integer> fields = binding.updatedBy(List.of(sample));
        if (!fields.isEmpty()) {
            String changes = join(fields, ", ", field -> binding.column(field).sql() + " = " + slot(sample, field));
            runForEach(
                    "update " + target + " set " + changes + " where " + sameKey(),
                    rows,
                    Stream.concat(fields.stream(), binding.key().stream()).toList());
        }
    }

    @Override
    public void insert(List<Row> rows, Runnable meanwhile) throws SQLException {
        List<Integer> fields = binding.presentIn(rows);
        List<@Nullable Object> parameters = new ArrayList<>();
        rows.forEach(row -> add(row, fields, parameters));
        String tuples = rows.stream()
                .map(row -> "(" + join(fields, ", ", field -> slot(row, field)) + ")")
                .collect(joining(", "));
        session.update(
                "insert into " + target + " (" + binding.names(fields) + ") values " + tuples, parameters.toArray());
    }

    @Override
    public void delete(List<Row> rows) throws SQLException {
        runForEach("delete from " + target + " where " + sameKey(), rows, binding.key());
    }

    private void runForEach(String sql, List<Row> rows, List<Integer> fields) throws SQLException {
        try (PreparedStatement statement = session.prepare(sql)) {
            for (Row row : rows) {
                List<@Nullable Object> parameters = new ArrayList<>();
                add(row, fields, parameters);
                Session.bind(statement, parameters);
                statement.addBatch();
            }
            session.bounded(statement::executeBatch);
        }
    }

    private void add(Row row, List<Integer> fields, List<@Nullable Object> parameters) {
        for (int field : fields) {
            if (!row.isAbsent(field)) {
                parameters.add(parameter(row, field));
            }
        }
    }

    private static String slot(Row row, int field) {
        return row.isAbsent(field) ? "default" : "?";
    }

    private String sameKey() {
        return join(binding.key(), " and ", field -> binding.column(field).sql() + " = ?");
    }
}
