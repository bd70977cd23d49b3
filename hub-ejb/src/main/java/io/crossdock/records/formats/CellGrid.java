package io.crossdock.records.formats;

import io.crossdock.records.Content;
import io.crossdock.records.Input;
import io.crossdock.records.Kind;
import io.crossdock.records.Line;
import io.crossdock.records.TextLine;
import org.jspecify.annotations.Nullable;

/** A machine's cells as a grid. Its column names are line 0, so that a row's line is its number. */
record CellGrid(Input.Cells cells) implements Content.Grid {
    @Override
    public Lines lines(@Nullable String sheet, HeaderSearch search) {
        return new Lines() {
            private long number = -1;

            @Override
            public @Nullable Line next() {
                if (++number == 0) {
                    return new TextLine(0, cells.columns().toArray(new String[0]), Kind.EXACT);
                }
                return cells.rows().hasNext()
                        ? new TextLine(number, cells.rows().next(), Kind.EXACT)
                        : null;
            }
        };
    }
}
