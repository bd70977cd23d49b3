package io.crossdock.records.csv;

import static com.google.common.base.Strings.emptyToNull;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Line;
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
    /** As many as the last line had cells, which the next will most likely have too. */
    private Kind[] kinds = {Kind.WRITTEN};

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
        cells = new String[kinds.length];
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
            cells[index] = isPadded() && !quoted ? emptyToNull(text.strip()) : text;
        }
    }

    @Override
    protected Line buildRecord() {
        int width = Math.max(1, getFieldCount());
        if (width != kinds.length) {
            kinds = Line.alike(Kind.WRITTEN, width);
        }
        return new Line(line(), cells.length == width ? cells : Arrays.copyOf(cells, width), kinds, Line.End.WHOLE);
    }
}
