package io.crossdock.records.xlsx;

import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.DataSet;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Output;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import io.crossdock.records.writing.GridColumns;
import io.crossdock.records.xml.HexEscapes;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Writes typed cells, never formulas. A value that a typed cell would change is written as text. */
final class XlsxOutput {
    private static final int MOST_CHARACTERS = 32_767;
    private static final int LONGEST_NUMBER = 30;
    private static final int ROWS_PER_FLUSH = 100;
    /** Excel's calendar is wrong before this day. */
    private static final String FIRST_DAY = "1900-03-01";

    private static final int LENGTH_WITH_MILLIS = "2027-01-31T09:30:00.123Z".length();

    private static final Map<FieldType, String> TIME_FORMATS =
            Map.of(FieldType.DATE, "yyyy-mm-dd", FieldType.TIMESTAMP, "yyyy-mm-dd hh:mm:ss");

    private XlsxOutput() {}

    static void write(Output output, OutputStream out) throws IOException {
        // Not closed after a failure, which would make half a workbook look whole.
        Workbook workbook = new Workbook(CloseShieldOutputStream.wrap(out), "Crossdock", "1.0");
        writeWithChildren(workbook, output.data(), output.table());
        workbook.finish();
    }

    static @Nullable String objection(String value) {
        return value.length() > MOST_CHARACTERS ? "a cell holds 32,767 characters at most; use another format" : null;
    }

    private static void writeWithChildren(Workbook workbook, DataSet data, Table table) throws IOException {
        Worksheet sheet = workbook.newWorksheet(table.name());
        int[] columns = GridColumns.of(data, table);
        List<Field> fields =
                Arrays.stream(columns).mapToObj(table.fields()::get).toList();
        for (int column = 0; column < columns.length; column++) {
            prepare(sheet, column, fields.get(column));
        }
        int line = 0;
        for (Row row : data.rows(table)) {
            if (++line >= Worksheet.MAX_ROWS) {
                throw Refusal.tooLarge("A sheet holds 1,048,575 records at most; use another format");
            }
            for (int column = 0; column < columns.length; column++) {
                String value = row.value(columns[column]);
                String objection = value == null ? null : objection(value);
                if (objection != null) {
                    throw new BadData(row.line(), fields.get(column).name(), null, objection);
                }
                if (value != null
                        && !putTyped(sheet, line, column, fields.get(column).type(), value)) {
                    putText(sheet, line, column, value);
                }
            }
            if (line % ROWS_PER_FLUSH == 0) {
                formatTimes(sheet, fields, line - ROWS_PER_FLUSH + 1, line);
                sheet.flush();
            }
        }
        formatTimes(sheet, fields, line - line % ROWS_PER_FLUSH + 1, line);
        sheet.finish();
        for (Table child : data.schema().childrenOf(table)) {
            writeWithChildren(workbook, data, child);
        }
    }

    /** By ranges, which is several times faster than by cells. */
    private static void formatTimes(Worksheet sheet, List<Field> fields, int firstLine, int lastLine) {
        for (int column = 0; column < fields.size() && firstLine <= lastLine; column++) {
            String format = TIME_FORMATS.get(fields.get(column).type());
            if (format != null) {
                sheet.range(firstLine, column, lastLine, column)
                        .style()
                        .format(format)
                        .set();
            }
        }
    }

    private static void prepare(Worksheet sheet, int column, Field field) {
        sheet.width(
                column,
                Math.min(
                        60,
                        Math.max(
                                field.type() == FieldType.TIMESTAMP ? 20 : 16,
                                field.name().length() + 2)));
        putText(sheet, 0, column, field.name());
    }

    private static boolean putTyped(Worksheet sheet, int line, int column, FieldType type, String value) {
        if (type == FieldType.BOOLEAN) {
            sheet.value(line, column, value.equals("true"));
            return true;
        }
        if ((type == FieldType.INTEGER || type == FieldType.DECIMAL) && value.length() <= LONGEST_NUMBER) {
            BigDecimal number = new BigDecimal(value);
            if (number.precision() <= XlsxCells.DIGITS) {
                sheet.value(line, column, number);
                return true;
            }
        }
        if (type == FieldType.DATE && value.compareTo(FIRST_DAY) >= 0) {
            sheet.value(line, column, LocalDate.parse(value));

            return true;
        }
        if (type == FieldType.TIMESTAMP && value.compareTo(FIRST_DAY) >= 0 && value.length() <= LENGTH_WITH_MILLIS) {
            sheet.value(line, column, serial(Instant.parse(value)));

            return true;
        }
        return false;
    }

    /** In days since 1899-12-30, UTC. */
    private static double serial(Instant instant) {
        return 25_569 + instant.toEpochMilli() / 86_400_000.0;
    }

    /** Only rich text is marked to keep the spaces at its ends. */
    private static void putText(Worksheet sheet, int line, int column, String value) {
        String text = HexEscapes.encodeText(value);
        if (text.strip().length() == text.length()) {
            sheet.inlineString(line, column, text);
        } else {
            sheet.inlineString(line, column, RichText.builder().run(text).end().build());
        }
    }
}
