package io.crossdock.bench.libraries;

import io.crossdock.bench.data.Products;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;

/** XLSX by fastexcel, with typed cells. */
public final class FastExcel implements Library {
    private static final int ROWS_PER_FLUSH = 100;
    private static final int DAYS_BEFORE_1970 = 25_569;
    private static final double SECONDS_PER_DAY = 86_400;

    @Override
    public String title() {
        return "XLSX";
    }

    @Override
    public String mediaType() {
        return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    }

    @Override
    public int slowness() {
        return 5;
    }

    @Override
    public int mostRows() {
        return Worksheet.MAX_ROWS - 1;
    }

    @Override
    public void read(InputStream in, Consumer<String[]> rows) throws IOException {
        try (ReadableWorkbook workbook = new ReadableWorkbook(in);
                Stream<Row> sheet = workbook.getFirstSheet().openStream()) {
            sheet.skip(1).forEach(cells -> {
                String[] row = new String[cells.getCellCount()];
                Arrays.setAll(row, column -> cells.getCell(column).getRawValue());
                rows.accept(row);
            });
        }
    }

    @Override
    public String[] asWritten(String[] row) {
        String[] written = new String[row.length];
        Arrays.setAll(written, column -> switch (Products.type(column)) {
            case BOOLEAN -> Boolean.toString(row[column].equals("1"));
            case TIMESTAMP ->
                Instant.ofEpochSecond(
                                Math.round((Double.parseDouble(row[column]) - DAYS_BEFORE_1970) * SECONDS_PER_DAY))
                        .toString();
            default -> row[column];
        });
        return written;
    }

    @Override
    public void write(Iterable<String[]> rows, OutputStream out) throws IOException {
        try (Workbook workbook = new Workbook(out, "Crossdock", "1.0")) {
            Worksheet sheet = workbook.newWorksheet(Products.TABLE.name());
            for (int column = 0; column < Products.COLUMNS.size(); column++) {
                sheet.inlineString(0, column, Products.COLUMNS.get(column));
            }
            int line = 0;
            for (String[] row : rows) {
                write(row, sheet, ++line);
                if (line % ROWS_PER_FLUSH == 0) {
                    sheet.flush();
                }
            }
        }
    }

    private static void write(String[] row, Worksheet sheet, int line) {
        for (int column = 0; column < row.length; column++) {
            String value = row[column];
            switch (Products.type(column)) {
                case INTEGER, DECIMAL -> sheet.value(line, column, new BigDecimal(value));
                case BOOLEAN -> sheet.value(line, column, value.equals("true"));
                case TIMESTAMP -> {
                    sheet.value(
                            line,
                            column,
                            DAYS_BEFORE_1970 + Instant.parse(value).getEpochSecond() / SECONDS_PER_DAY);
                    sheet.style(line, column).format("yyyy-mm-dd hh:mm:ss").set();
                }
                default -> sheet.inlineString(line, column, value);
            }
        }
    }
}
