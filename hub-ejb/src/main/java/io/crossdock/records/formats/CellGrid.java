package io.crossdock.records.formats;

import io.crossdock.records.Content;
import io.crossdock.records.Input;
import io.crossdock.records.Kind;
import io.crossdock.records.Line;
import org.jspecify.annotations.Nullable;

/** A machine's cells as a grid. Its column names are line 0, so that a row's line is its number. */
record CellGrid(Input.Cells cells) implements Content.Grid {
    @Override
    public Lines lines(@Nullable String sheet, HeaderSearch search) {
        return new Lines() {
            private final Kind[] kinds = Line.alike(Kind.EXACT, cells.columns().size());
            private long number = -1;

            @Override
            public @Nullable Line next() {
                if (++number == 0) {
                    return new Line(0, cells.columns().toArray(new String[0]), kinds, Line.End.WHOLE);
                }
                return cells.rows().hasNext() ? new Line(number, cells.rows().next(), kinds, Line.End.WHOLE) : null;
            }
        };
    }
}
