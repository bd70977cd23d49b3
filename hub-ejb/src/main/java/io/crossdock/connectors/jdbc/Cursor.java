package io.crossdock.connectors.jdbc;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A query's rows as text, fetched a few at a time. It lasts until its session's transaction ends. */
final class Cursor implements Iterator<@Nullable String[]> {
    private static final int FETCH_ROWS = 1_000;

    private final ResultSet rows;
    private final List<String> columns = new ArrayList<>();
    private final List<String> types = new ArrayList<>();
    private boolean hasRow;

    Cursor(PreparedStatement statement) throws SQLException {
        statement.setFetchSize(FETCH_ROWS);
        rows = statement.executeQuery();
        ResultSetMetaData shape = rows.getMetaData();
        for (int column = 1; column <= shape.getColumnCount(); column++) {
            columns.add(shape.getColumnLabel(column));
            types.add(shape.getColumnTypeName(column));
        }
        hasRow = rows.next();
    }

    List<String> columns() {
        return columns;
    }

    String type(int column) {
        return types.get(column);
    }

    @Override
    public boolean hasNext() {
        return hasRow;
    }

    @Override
    public @Nullable String[] next() {
        if (!hasRow) {
            throw new NoSuchElementException();
        }
        try {
            @Nullable String[] cells = new String[columns.size()];
            for (int i = 0; i < cells.length; i++) {
                String text = rows.getString(i + 1);
                cells[i] = text == null ? null : standard(text, types.get(i));
            }
            hasRow = rows.next();
            return cells;
        } catch (SQLException e) {
            throw Session.failure(e);
        }
    }

    /** The session is in UTC. What has no standard form, such as infinity, is left for the topic to refuse. */
    private static String standard(String text, String type) {
        return switch (type) {
            case "bool" -> String.valueOf(text.equals("t"));
            case "timestamp" -> text.replace(' ', 'T');
            case "timestamptz" -> text.replace(' ', 'T').replace("+00", "Z");
            case "float4", "float8" -> text.contains("e") ? new BigDecimal(text).toPlainString() : text;
            default -> text;
        };
    }
}
