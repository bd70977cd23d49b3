package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Plan;
import io.crossdock.platform.Problems;
import java.sql.SQLException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A table as a plan names it. */
record TableName(@Nullable String schema, String table) {
    static TableName of(Plan plan) {
        String into = plan.into();
        int dot = into == null ? -1 : into.indexOf('.');
        return into == null || dot < 0
                ? new TableName(null, requireNonNullElse(into, plan.table()))
                : new TableName(into.substring(0, dot), into.substring(dot + 1));
    }

    static void check(Plan plan, Problems problems) {
        TableName name = of(plan);
        if ((name.schema != null && (name.table.contains(".") || name.schema.isBlank()))
                || name.table.isBlank()
                || name.toString().contains("\0")) {
            problems.add("must be TABLE or SCHEMA.TABLE, without quotes");
        } else if (name.table.equalsIgnoreCase(Positions.TABLE.table)) {
            problems.add("is the hub's own table");
        }
    }

    TableName inLowerCase() {
        return new TableName(schema == null ? null : schema.toLowerCase(Locale.ROOT), table.toLowerCase(Locale.ROOT));
    }

    String sql(Dialect dialect) {
        return (schema == null ? "" : dialect.quoted(schema) + ".") + dialect.quoted(table);
    }

    ConnectorFailure failure(String reason) {
        return new ConnectorFailure("Table " + this + ": " + reason);
    }

    ConnectorFailure failure(SQLException cause) {
        return new ConnectorFailure("Table " + this + ": " + Session.explain(cause), cause);
    }

    @Override
    public String toString() {
        return schema == null ? table : schema + "." + table;
    }
}
