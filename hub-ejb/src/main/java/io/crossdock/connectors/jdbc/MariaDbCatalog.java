package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.jdbc.TargetTable.Column;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** What MariaDB says of its tables. */
final class MariaDbCatalog {
    private static final String NAMED = " where table_schema = coalesce(?, database()) and table_name = ?";
    private static final String TABLE = """
            select table_schema, engine,
                   engine is null or engine in (select engine from information_schema.engines where transactions = 'YES')
            from information_schema.tables""" + NAMED;
    private static final String COLUMNS = """
            select column_name, data_type,
                   case when data_type not in ('enum', 'set') then character_maximum_length end,
                   coalesce(numeric_scale, datetime_precision)
            from information_schema.columns""" + NAMED + " order by ordinal_position";

    private MariaDbCatalog() {}

    static Optional<String> locate(Session session, TableName name) throws SQLException {
        return session.first(
                TABLE,
                row -> {
                    if (!row.getBoolean(3)) {
                        throw name.failure("its engine " + row.getString(2)
                                + " has no transactions, so a delivery could arrive in part or twice; use InnoDB");
                    }
                    return new TableName(row.getString(1), name.table()).sql(session.dialect());
                },
                name.schema(),
                name.table());
    }

    static Optional<TargetTable> describe(Session session, TableName name) throws SQLException {
        Optional<String> sql = locate(session, name);
        if (sql.isEmpty()) {
            return Optional.empty();
        }
        List<Column> columns = session.list(
                COLUMNS,
                row -> new Column(
                        row.getString(1),
                        session.dialect().quoted(row.getString(1)),
                        row.getString(2),
                        "default",
                        row.getObject(3, Long.class),
                        row.getObject(4, Long.class)),
                name.schema(),
                name.table());
        return Optional.of(new TargetTable(sql.get(), true, columns));
    }
}
