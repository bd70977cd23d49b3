package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.jdbc.TargetTable.Column;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** What PostgreSQL says of its tables. */
final class PostgreSqlCatalog {
    private static final String TABLE = """
            select format('%I.%I', n.nspname, c.relname),
                   c.relkind in ('r', 'p') and not c.relrowsecurity and not c.relhasrules
            from pg_class c join pg_namespace n on n.oid = c.relnamespace
            where c.oid = to_regclass(?)""";
    private static final String COLUMNS = """
            select a.attname,
                   format_type(base.type, case when t.typcategory in ('S', 'V', 'A') then -1 else base.mod end),
                   case when a.attidentity <> ''
                        then format('nextval(%L)', pg_get_serial_sequence(a.attrelid::regclass::text, a.attname))
                        else coalesce(pg_get_expr(d.adbin, d.adrelid), pg_get_expr(t.typdefaultbin, 0), 'null') end,
                   case when base.type in ('varchar'::regtype, 'bpchar'::regtype) and base.mod > 0
                        then base.mod - 4::bigint end
            from pg_attribute a
            join pg_type t on t.oid = a.atttypid
            cross join lateral (select case t.typtype when 'd' then t.typbasetype else a.atttypid end,
                                       case t.typtype when 'd' then t.typtypmod else a.atttypmod end) base(type, mod)
            left join pg_attrdef d on d.adrelid = a.attrelid and d.adnum = a.attnum
            where a.attrelid = to_regclass(?) and a.attnum > 0 and not a.attisdropped
            order by a.attnum""";

    private PostgreSqlCatalog() {}

    /** Without its columns. */
    static Optional<TargetTable> locate(Session session, TableName name) throws SQLException {
        return session.first(
                TABLE,
                row -> new TargetTable(row.getString(1), row.getBoolean(2), List.of()),
                name.sql(session.dialect()));
    }

    static Optional<TargetTable> describe(Session session, TableName name) throws SQLException {
        Optional<TargetTable> found = locate(session, name);
        if (found.isEmpty()) {
            return found;
        }
        List<Column> columns = session.list(
                COLUMNS,
                row -> new Column(
                        row.getString(1),
                        session.dialect().quoted(row.getString(1)),
                        row.getString(2),
                        row.getString(3),
                        row.getObject(4, Long.class),
                        null),
                found.get().sql());
        return Optional.of(new TargetTable(found.get().sql(), found.get().plain(), columns));
    }
}
