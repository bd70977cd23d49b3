package io.crossdock.connectors.jdbc;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.platform.Refusal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.core.Parser;

/**
 * A user's query, ready to be a subquery of the hub's own.
 *
 * @param sql with a question mark in place of each {@code :name}
 * @param parameters the names, in order
 */
record Query(String sql, List<String> parameters) {
    /** Not a cast, nor the slice of an array. */
    private static final Pattern PARAMETER = Pattern.compile("(?<![\\w:\\])]):([A-Za-z_]\\w*)");

    static Query parse(String query) {
        String text = query.strip().replaceFirst(";$", "");
        char[] characters = text.toCharArray();
        Matcher parameter = PARAMETER.matcher(text).useTransparentBounds(true);
        StringBuilder sql = new StringBuilder();
        List<String> names = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = endOfToken(characters, start);
            if (parameter.region(start, text.length()).lookingAt()) {
                names.add(parameter.group(1));
                sql.append('?');
                end = parameter.end();
            } else if (characters[start] == ';') {
                throw Refusal.invalid("must be one statement");
            } else {
                // The driver reads ?? as the question mark of an operator.
                sql.append(characters[start] == '?' ? "??" : text.substring(start, end));
            }
            start = end;
        }
        return new Query("(\n" + sql + "\n) as query", names);
    }

    /** Quoted text and comments are one token; anything else is a character at a time. */
    private static int endOfToken(char[] sql, int start) {
        int last = switch (sql[start]) {
            case '\'' -> Parser.parseSingleQuotes(sql, start, true);
            case '"' -> Parser.parseDoubleQuotes(sql, start);
            case '$' -> Parser.parseDollarQuotes(sql, start);
            case '-' -> Parser.parseLineComment(sql, start);
            case '/' -> Parser.parseBlockComment(sql, start);
            default -> start;
        };
        return Math.min(last + 1, sql.length);
    }

    /**
     * Prepares a statement whose first parameters are this query's. They go without a type, so that the server reads
     * each as the type that its place calls for.
     */
    PreparedStatement prepare(Session session, String around, JsonNode attributes) throws SQLException {
        PreparedStatement statement = session.prepare(around);
        int place = 0;
        for (JsonNode value : values(attributes)) {
            statement.setObject(++place, value.isNull() ? null : text(value), Types.OTHER);
        }
        return statement;
    }

    List<JsonNode> values(JsonNode attributes) {
        for (String name : parameters) {
            if (!attributes.has(name)) {
                throw new ConnectorFailure("The query's parameter :" + name + " is not among the attributes");
            }
        }
        return parameters.stream().map(attributes::path).toList();
    }

    private static String text(JsonNode value) {
        return value.isContainerNode() ? value.toString() : value.asText();
    }
}
