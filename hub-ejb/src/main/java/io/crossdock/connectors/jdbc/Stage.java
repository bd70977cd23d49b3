package io.crossdock.connectors.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.jdbc.TargetTable.Column;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.postgresql.copy.CopyIn;

/** A load's records in a temporary table, typed as the target's columns are. */
final class Stage {
    /** The record's place in the load. */
    static final String ORDER = "\"crossdock order\"";
    /** A bit for each field. */
    static final String ABSENT = "\"crossdock absent\"";

    private static final int FLUSH_CHARS = 64 * 1024;

    private final String name;
    private final Table table;
    private final TargetTable target;
    private final Map<Integer, Column> columns;
    private final BitSet everAbsent = new BitSet();
    private final BitSet everPresent = new BitSet();
    private long records;

    private Stage(String name, Table table, TargetTable target) {
        this.name = name;
        this.table = table;
        this.target = target;
        this.columns = target.match(table);
    }

    static Stage fill(Session session, Delivery.Load load, int number) throws SQLException {
        Stage stage =
                new Stage("pg_temp.crossdock_stage_" + number, load.table(), TargetTable.find(session, load.plan()));
        stage.create(session);
        stage.copy(load.rows(), session.copyInto(stage.name));
        return stage;
    }

    String name() {
        return name;
    }

    Table table() {
        return table;
    }

    TargetTable target() {
        return target;
    }

    long records() {
        return records;
    }

    /** The fields that some record speaks of. */
    List<Integer> presentFields() {
        return everPresent.stream().boxed().toList();
    }

    boolean isEverAbsent(int field) {
        return everAbsent.get(field);
    }

    Column column(int field) {
        return requireNonNull(columns.get(field));
    }

    private void create(Session session) throws SQLException {
        String fields = columns.values().stream()
                .map(column -> ", " + column.sql() + " " + column.type())
                .collect(Collectors.joining());
        session.execute("create temporary table %s (%s bigint, %s bit(%d)%s) on commit drop"
                .formatted(name, ORDER, ABSENT, table.fields().size(), fields));
    }

    private void copy(Iterable<Row> rows, CopyIn copy) throws SQLException {
        int[] fields = columns.keySet().stream().mapToInt(Integer::intValue).toArray();
        StringBuilder text = new StringBuilder();
        BitSet absent = null;
        String bits = "";
        for (Row row : rows) {
            if (!row.absent().equals(absent)) {
                absent = row.absent();
                bits = note(absent);
            }
            records++;
            text.append(records).append('\t').append(bits);
            for (int field : fields) {
                append(row, field, text.append('\t'));
            }
            if (text.append('\n').length() >= FLUSH_CHARS) {
                flush(text, copy);
            }
        }
        flush(text, copy);
        copy.endCopy();
    }

    /** A field needs a column only once a record has it, so older publications survive a field's addition. */
    private String note(BitSet absent) throws SQLException {
        StringBuilder bits = new StringBuilder();
        for (int field = 0; field < table.fields().size(); field++) {
            if (!absent.get(field) && !columns.containsKey(field)) {
                throw new SQLException(
                        "no column matches the field '" + table.fieldNames().get(field) + "'; the columns are "
                                + target.columns().stream().map(Column::name).toList());
            }
            (absent.get(field) ? everAbsent : everPresent).set(field);
            bits.append(absent.get(field) ? '1' : '0');
        }
        return bits.toString();
    }

    private void append(Row row, int field, StringBuilder text) throws SQLException {
        String value = row.value(field);
        if (value == null) {
            text.append("\\N");
            return;
        }
        for (int i = 0; i < value.length(); i++) {
            char character = value.charAt(i);
            switch (character) {
                case '\\' -> text.append("\\\\");
                case '\t' -> text.append("\\t");
                case '\n' -> text.append("\\n");
                case '\r' -> text.append("\\r");
                case '\0' ->
                    throw new SQLException("PostgreSQL cannot store the character U+0000; record " + records
                            + ", column " + column(field).name());
                default -> text.append(character);
            }
        }
    }

    private static void flush(StringBuilder text, CopyIn copy) throws SQLException {
        byte[] bytes = text.toString().getBytes(UTF_8);
        copy.writeToCopy(bytes, 0, bytes.length);
        text.setLength(0);
    }
}
