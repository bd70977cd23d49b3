package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.jdbc.Binding.join;

import io.crossdock.records.Row;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * PostgreSQL's path: one statement for many rows, which go as an array a column or by COPY. It does without ON CONFLICT,
 * which needs a unique index and checks NOT NULL on the absent columns of a row that exists.
 */
final class BulkRows implements Rows {
    private static final String REFUSES_REPEATS = """
            exists (select from pg_index i
                    where i.indrelid = ?::regclass and i.indisunique and i.indisvalid
                      and i.indpred is null and i.indexprs is null
                      and not exists (select from pg_attribute a
                                      where a.attrelid = i.indrelid and a.attnum = any (i.indkey)
                                        and a.attname::text <> all (?::text[])))
            and not exists (select from pg_trigger where tgrelid = ?::regclass and not tgisinternal)""";

    private final Session session;
    private final Binding binding;
    private final String target;

    BulkRows(Session session, Binding binding) {
        this.session = session;
        this.binding = binding;
        this.target = binding.target().sql();
    }

    @Override
    public @Nullable String objection(Row row) {
        for (int field = 0; field < row.size(); field++) {
            if (row.contains(field, '\0')) {
                return "PostgreSQL cannot store the character U+0000; column "
                        + binding.column(field).name();
            }
        }
        return null;
    }

    @Override
    public String placeholder(int field) {
        return "?::text::" + binding.column(field).type();
    }

    @Override
    public @Nullable Object parameter(Row row, int field) {
        return row.value(field);
    }

    @Override
    public boolean refusesRepeats() throws SQLException {
        String[] key = binding.key().stream()
                .map(field -> binding.column(field).name())
                .toArray(String[]::new);
        return binding.target().plain() && session.holds(REFUSES_REPEATS, target, key, target);
    }

    @Override
    public List<Match> find(List<Row> rows) throws SQLException {
        Unnested source = new Unnested(binding, rows, binding.key());
        return source.run(
                session,
                "select " + match() + " from " + target + " t, " + source.sql() + " where " + source.sameKey());
    }

    @Override
    public List<Match> update(List<Row> rows) throws SQLException {
        List<Integer> fields = binding.updatedBy(rows);
        if (fields.isEmpty()) {
            return find(rows);
        }
        Unnested source = new Unnested(binding, rows, binding.presentIn(rows));
        String changes = join(fields, ", ", field -> {
            String column = binding.column(field).sql();
            return column + " = "
                    + (binding.isReset(field) ? source.orDefault(field) : source.or(field, "t." + column));
        });
        return source.run(
                session,
                "update %s t set %s from %s where %s returning %s"
                        .formatted(target, changes, source.sql(), source.sameKey(), match()));
    }

    @Override
    public void insert(List<Row> rows, Runnable meanwhile) throws SQLException {
        List<Integer> fields = binding.presentIn(rows);
        Unnested source = new Unnested(binding, rows, fields);
        String into = fields.isEmpty() ? target : target + " (" + binding.names(fields) + ")";
        if (binding.target().plain() && !fields.isEmpty() && source.isComplete()) {
            CopyText.send(rows, fields, session.copyInto(into), meanwhile);
        } else {
            String values = join(fields, ", ", source::orDefault);
            source.run(session, "insert into %s select %s from %s order by s.n".formatted(into, values, source.sql()));
        }
    }

    @Override
    public void delete(List<Row> rows) throws SQLException {
        Unnested source = new Unnested(binding, rows, binding.key());
        source.run(session, "delete from " + target + " t using " + source.sql() + " where " + source.sameKey());
    }

    private String match() {
        return "s.n - 1, " + binding.counterpart() + "::text";
    }
}
