package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Layout;
import io.crossdock.records.Table;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Creates a table in a transaction of its own, since MariaDB commits whatever went before. */
final class NewTable {
    private NewTable() {}

    static void run(Session session, String create) throws SQLException {
        // PostgreSQL's IF NOT EXISTS does not see a table that is being created.
        session.dialect().takeTurn(session, "the creation of tables");
        session.execute(create);
        session.dialect().commit(session);
    }

    static String statement(Dialect dialect, Layout layout) {
        Table table = layout.shape().table();
        List<String> names = table.fieldNames();
        List<String> parts = new ArrayList<>();
        String counterpart = layout.plan().counterpart();
        if (counterpart != null && names.stream().noneMatch(counterpart::equalsIgnoreCase)) {
            parts.add(dialect.quoted(counterpart) + " " + dialect.serialType() + " unique");
        }
        for (int field = 0; field < names.size(); field++) {
            parts.add(dialect.quoted(names.get(field)) + " " + dialect.columnType(table, field));
        }
        if (table.hasKey() && layout.handover() != Handover.APPEND) {
            parts.add(
                    "primary key (" + Binding.join(table.key(), ", ", field -> dialect.quoted(names.get(field))) + ")");
        }
        return "create table if not exists " + TableName.of(layout.plan()).sql(dialect) + " ("
                + String.join(", ", parts) + ")" + dialect.tableOptions();
    }
}
