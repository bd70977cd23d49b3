package io.crossdock.records.xlsx;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Line;
import io.crossdock.records.values.Numbers;
import io.crossdock.records.xml.HexEscapes;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** Turns cells into text: what was typed or last calculated, not what the cell's format shows of it. */
final class XlsxCells {
    /** Excel keeps this many digits; more are the noise of binary fractions. */
    static final int DIGITS = 15;

    private static final int LAST_DAY = 2_958_465;
    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*\\]|[\\\\_*].|(?i:general|am/pm)");
    private static final Pattern ERROR = Pattern.compile("#(N/A|(NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC)!|NAME\\?)");

    private enum Shown {
        NUMBER,
        ZERO_PADDED,
        DATE,
        TIME
    }

    private final Map<String, Shown> formats = new HashMap<>();

    Line of(Row row) {
        int width = row.getCellCount();
        while (width > 0 && isEmpty(row.getCell(width - 1))) {
            width--;
        }
        Line line = new Line(
                width == 0 ? 0 : row.getCell(width - 1).getAddress().getRow() + 1,
                new String[width],
                Line.alike(Kind.WRITTEN, width),
                Line.End.TRIMMED);
        Limits.COLUMNS.check(width, line.number());
        for (int i = 0; i < width; i++) {
            if (!isEmpty(row.getCell(i))) {
                read(row.getCell(i), line, i);
            }
        }
        return line;
    }

    private static boolean isEmpty(@Nullable Cell cell) {
        return cell == null
                || "".equals(cell.getValue())
                || (cell.getValue() == null
                        && cell.getType() != CellType.ERROR
                        && (cell.getFormula() == null || cell.getRawValue() != null));
    }

    private void read(Cell cell, Line line, int column) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            readNumber(cell, number, line, column);
        } else if (value instanceof Boolean truth) {
            set(line, column, Kind.LITERAL, truth.toString());
        } else if (cell.getType() == CellType.ERROR
                || (cell.getType() == CellType.FORMULA
                        && ERROR.matcher(cell.getText()).matches())) {
            set(line, column, Kind.FAULT, "cell " + cell.getAddress() + " holds the error " + cell.getRawValue());
        } else if (value == null) {
            set(
                    line,
                    column,
                    Kind.FAULT,
                    "cell " + cell.getAddress()
                            + " has a formula that was never calculated; open and save the workbook");
        } else {
            Limits.FIELD.check(cell.getText().length(), line.number());
            set(line, column, Kind.WRITTEN, HexEscapes.decode(cell.getText()));
        }
    }

    private void readNumber(Cell cell, BigDecimal number, Line line, int column) {
        Shown shown = shown(cell);
        if ((shown == Shown.DATE || shown == Shown.TIME)
                && number.signum() >= 0
                && number.doubleValue() < LAST_DAY + 1) {
            LocalDateTime time = cell.asDate();
            if (shown == Shown.TIME && number.doubleValue() < 1) {
                set(line, column, Kind.WRITTEN, DateTimeFormatter.ISO_LOCAL_TIME.format(time));
            } else {
                set(
                        line,
                        column,
                        Kind.WRITTEN,
                        time.toLocalTime().equals(LocalTime.MIDNIGHT)
                                ? time.toLocalDate().toString()
                                : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time));
            }
        } else if (!Numbers.fits(number)) {
            set(line, column, Kind.FAULT, "cell " + cell.getAddress() + " holds a number with too many digits");
        } else {
            boolean noisy = number.precision() > DIGITS && number.scale() != 0;
            String digits =
                    (noisy ? number.round(new MathContext(DIGITS)).stripTrailingZeros() : number).toPlainString();
            boolean padded = shown == Shown.ZERO_PADDED && number.signum() >= 0 && number.scale() <= 0;
            set(
                    line,
                    column,
                    Kind.EXACT,
                    padded
                            ? "0".repeat(Math.max(0, cell.getDataFormatString().length() - digits.length())) + digits
                            : digits);
        }
    }

    private Shown shown(Cell cell) {
        String format = cell.getDataFormatString();
        if (format != null) {
            return formats.computeIfAbsent(format, XlsxCells::classify);
        }
        // East Asian date formats are built in, with no pattern in the file.
        int id = requireNonNullElse(cell.getDataFormatId(), 0);
        return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? Shown.DATE : Shown.NUMBER;
    }

    private static Shown classify(String format) {
        String codes = DECORATION.matcher(format).replaceAll("").toLowerCase(Locale.ROOT);
        if (codes.contains("y") || codes.contains("d") || codes.contains("mmm")) {
            return Shown.DATE;
        }
        if (codes.contains("h") || codes.contains("ss") || codes.contains(":mm")) {
            return Shown.TIME;
        }
        return format.matches("00+") ? Shown.ZERO_PADDED : Shown.NUMBER;
    }

    private static void set(Line line, int column, Kind kind, String text) {
        line.kinds()[column] = kind;
        line.texts()[column] = text;
    }
}
