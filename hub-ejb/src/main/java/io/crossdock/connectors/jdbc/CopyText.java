package io.crossdock.connectors.jdbc;

import io.crossdock.records.Row;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.postgresql.copy.CopyIn;

/** Rows in the text format of PostgreSQL's COPY. */
final class CopyText implements Row.Utf8Sink {
    private static final int FLUSH_BYTES = 32 * 1024;
    /** For each byte: the letter that stands for it after a backslash, or 0. */
    private static final byte[] ESCAPES = new byte[256];

    static {
        ESCAPES['\\'] = '\\';
        ESCAPES['\t'] = 't';
        ESCAPES['\n'] = 'n';
        ESCAPES['\r'] = 'r';
    }

    private byte[] text = new byte[1_024];
    private int end;

    private CopyText() {}

    static void send(List<Row> rows, List<Integer> fields, CopyIn copy, Runnable meanwhile) throws SQLException {
        int[] columns = fields.stream().mapToInt(Integer::intValue).toArray();
        CopyText out = new CopyText();
        for (Row row : rows) {
            out.write(row, columns);
            if (out.end >= FLUSH_BYTES) {
                out.flush(copy);
            }
        }
        out.flush(copy);
        copy.flushCopy();
        meanwhile.run();
        copy.endCopy();
    }

    @Override
    public void writeUtf8(byte[] bytes, int start, int length) {
        makeRoom(2 * length + 1);
        byte[] out = text;
        int at = end;
        for (int i = start; i < start + length; i++) {
            byte escape = ESCAPES[Byte.toUnsignedInt(bytes[i])];
            if (escape == 0) {
                out[at++] = bytes[i];
            } else {
                out[at++] = '\\';
                out[at++] = escape;
            }
        }
        end = at;
    }

    private void write(Row row, int[] columns) {
        for (int field : columns) {
            if (row.hasValue(field)) {
                row.write(field, this);
            } else {
                makeRoom("\\N\t".length());
                text[end++] = '\\';
                text[end++] = 'N';
            }
            text[end++] = '\t';
        }
        text[end - 1] = '\n';
    }

    private void makeRoom(int more) {
        if (end + more > text.length) {
            text = Arrays.copyOf(text, Math.max(end + more, 2 * text.length));
        }
    }

    private void flush(CopyIn copy) throws SQLException {
        copy.writeToCopy(text, 0, end);
        end = 0;
    }
}
