package io.crossdock.connectors.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.records.Row;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.copy.CopyIn;

/** Rows in the text format of PostgreSQL's COPY. */
final class CopyText {
    private static final int FLUSH_CHARS = 32 * 1024;

    private CopyText() {}

    static void send(List<Row> rows, List<Integer> fields, CopyIn copy, Runnable meanwhile) throws SQLException {
        int[] columns = fields.stream().mapToInt(Integer::intValue).toArray();
        StringBuilder text = new StringBuilder();
        for (Row row : rows) {
            for (int field : columns) {
                append(row.value(field), text);
                text.append('\t');
            }
            text.setCharAt(text.length() - 1, '\n');
            if (text.length() >= FLUSH_CHARS) {
                flush(text, copy);
            }
        }
        flush(text, copy);
        copy.flushCopy();
        meanwhile.run();
        copy.endCopy();
    }

    private static void append(@Nullable String value, StringBuilder text) {
        if (value == null) {
            text.append("\\N");
        } else if (isPlain(value)) {
            text.append(value);
        } else {
            text.append(value.replace("\\", "\\\\")
                    .replace("\t", "\\t")
                    .replace("\n", "\\n")
                    .replace("\r", "\\r"));
        }
    }

    private static boolean isPlain(String value) {
        for (int i = 0; i < value.length(); i++) {
            if (value.charAt(i) < ' ' || value.charAt(i) == '\\') {
                return false;
            }
        }
        return true;
    }

    private static void flush(StringBuilder text, CopyIn copy) throws SQLException {
        byte[] bytes = text.toString().getBytes(UTF_8);
        copy.writeToCopy(bytes, 0, bytes.length);
        text.setLength(0);
    }
}
