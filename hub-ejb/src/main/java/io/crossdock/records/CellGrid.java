package io.crossdock.records;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A machine's cells as a grid. Its column names are line 0, so that a row's line is its number. */
record CellGrid(Input.Cells cells) implements Content.Grid {
    @Override
    public Lines lines(@Nullable String sheet, Function<List<Line>, Header> search) {
        return new Lines() {
            private long number = -1;

            @Override
            public @Nullable Line next() {
                if (++number == 0) {
                    return new CellLine(0, cells.columns().toArray(String[]::new));
                }
                return cells.rows().hasNext()
                        ? new CellLine(number, cells.rows().next())
                        : null;
            }
        };
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record CellLine(long number, @Nullable String[] texts) implements Line {
        @Override
        public int width() {
            return texts.length;
        }

        @Override
        public @Nullable String text(int column) {
            return texts[column];
        }

        @Override
        public Kind kind(int column) {
            return Kind.EXACT;
        }
    }
}
