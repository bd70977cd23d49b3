package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.jdbc.Session.quoted;

import io.crossdock.connectors.Plan;
import io.crossdock.records.Table;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A table of the target, as its catalog describes it.
 *
 * @param sql the quoted name, with its schema
 */
record TargetTable(String sql, List<Column> columns) {
    /**
     * @param type less any domain, whose constraints must not apply to an absent value
     * @param fallback the expression of its default
     */
    record Column(String name, String type, String fallback) {
        String sql() {
            return quoted(name);
        }
    }

    private static final String FIND = """
            select format('%I.%I', n.nspname, c.relname)
            from pg_class c join pg_namespace n on n.oid = c.relnamespace
            where c.oid = coalesce(to_regclass(?), to_regclass(lower(?)))""";
    private static final String COLUMNS = """
            select a.attname,
                   case t.typtype when 'd' then format_type(t.typbasetype, t.typtypmod)
                                  else format_type(a.atttypid, a.atttypmod) end,
                   case when a.attidentity <> ''
                        then format('nextval(%L)', pg_get_serial_sequence(a.attrelid::regclass::text, a.attname))
                        else coalesce(pg_get_expr(d.adbin, d.adrelid), pg_get_expr(t.typdefaultbin, 0), 'null') end
            from pg_attribute a
            join pg_type t on t.oid = a.atttypid
            left join pg_attrdef d on d.adrelid = a.attrelid and d.adnum = a.attnum
            where a.attrelid = ?::regclass and a.attnum > 0 and not a.attisdropped
            order by a.attnum""";

    /** The table, or its schema and the table. */
    static List<String> nameOf(Plan plan) {
        return plan.into() == null ? List.of(plan.table()) : List.of(plan.into().split("\\.", -1));
    }

    static TargetTable find(Session session, Plan plan) throws SQLException {
        String name = nameOf(plan).stream().map(Session::quoted).collect(Collectors.joining("."));
        String sql = session.list(FIND, row -> row.getString(1), name, name).stream()
                .findFirst()
                .orElseThrow(() -> new SQLException("there is no such table; create it, or name another in 'into'"));
        return new TargetTable(
                sql,
                session.list(COLUMNS, row -> new Column(row.getString(1), row.getString(2), row.getString(3)), sql));
    }

    /** The column of each field that has one, by the field's index. */
    Map<Integer, Column> match(Table table) {
        List<String> fields = table.fieldNames();
        Map<Integer, Column> matches = new TreeMap<>();
        List<Column> free = new ArrayList<>();
        for (Column column : columns) {
            if (fields.contains(column.name())) {
                matches.put(fields.indexOf(column.name()), column);
            } else {
                free.add(column);
            }
        }
        for (int field = 0; field < fields.size(); field++) {
            String name = fields.get(field);
            List<Column> alike = free.stream()
                    .filter(column -> column.name().equalsIgnoreCase(name))
                    .toList();
            if (alike.size() == 1 && matches.putIfAbsent(field, alike.get(0)) == null) {
                free.removeAll(alike);
            }
        }
        return matches;
    }
}
