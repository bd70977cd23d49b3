package io.crossdock.records.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Line;
import io.crossdock.records.TextLine;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects the parser's fields into lines, within the limits. */
final class CsvCells extends AbstractBaseCsvCallbackHandler<Line> {
    enum Padding {
        NONE,
        /** The spaces beside each separator are layout, as the header shows. */
        AROUND_SEPARATORS
    }

    private final Padding padding;
    private @Nullable String[] cells = new String[0];
    private int width = 1;
    private int characters;

    CsvCells(Padding padding) {
        this.padding = padding;
    }

    boolean isPadded() {
        return padding == Padding.AROUND_SEPARATORS;
    }

    long line() {
        return getStartingLineNumber();
    }

    @Override
    protected void handleBegin(long line) {
        cells = new String[width];
        characters = 0;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        characters += length;
        Limits.FIELD.check(length, line());
        Limits.RECORD.check(characters, line());
        if (index == cells.length) {
            Limits.COLUMNS.check(index + 1, line());
            cells = Arrays.copyOf(cells, Math.min(index * 2, Limits.COLUMNS.most()));
        }
        if (length > 0) {
            String text = new String(buffer, offset, length);
            text = isPadded() && !quoted ? text.strip() : text;
            cells[index] = text.isEmpty() ? null : text;
        }
    }

    @Override
    protected Line buildRecord() {
        width = Math.max(1, getFieldCount());
        return new TextLine(line(), cells.length == width ? cells : Arrays.copyOf(cells, width), Kind.WRITTEN);
    }
}
