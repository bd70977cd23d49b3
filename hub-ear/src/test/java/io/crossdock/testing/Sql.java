package io.crossdock.testing;

import io.crossdock.broker.Database;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Statements on one database, each on a new connection so that none outlives a restart. */
public record Sql(Database database) {
    public String url() {
        return database.url();
    }

    public String user() {
        return database.user();
    }

    public String password() {
        return database.password();
    }

    /** For a test that holds a lock or a transaction. */
    public Connection connect() {
        return Unchecked.get(() -> DriverManager.getConnection(url(), user(), password()));
    }

    public void execute(String sql, Object... parameters) {
        Unchecked.run(() -> {
            try (Connection connection = connect();
                    PreparedStatement statement = prepare(connection, sql, parameters)) {
                statement.execute();
            }
        });
    }

    /** Each value as PostgreSQL prints it, or null. */
    public List<List<String>> rows(String sql, Object... parameters) {
        return Unchecked.get(() -> {
            try (Connection connection = connect();
                    PreparedStatement statement = prepare(connection, sql, parameters);
                    ResultSet result = statement.executeQuery()) {
                List<List<String>> rows = new ArrayList<>();
                int width = result.getMetaData().getColumnCount();
                while (result.next()) {
                    List<String> row = new ArrayList<>();
                    for (int column = 1; column <= width; column++) {
                        row.add(result.getString(column));
                    }
                    rows.add(row);
                }
                return rows;
            }
        });
    }

    /** The first value of each row. */
    public List<String> column(String sql, Object... parameters) {
        return rows(sql, parameters).stream().map(row -> row.get(0)).toList();
    }

    public String text(String sql, Object... parameters) {
        return column(sql, parameters).get(0);
    }

    public long number(String sql, Object... parameters) {
        return Long.parseLong(text(sql, parameters));
    }

    private static PreparedStatement prepare(Connection connection, String sql, Object[] parameters)
            throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }
}
