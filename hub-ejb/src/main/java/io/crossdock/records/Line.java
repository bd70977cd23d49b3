package io.crossdock.records;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of a grid. An empty cell is null. */
public interface Line {
    long number();

    int width();

    @Nullable
    String text(int column);

    Kind kind(int column);

    /** Whether the format leaves out empty cells at the end, so that a short line is no sign of damage. */
    default boolean isSparse() {
        return false;
    }

    default boolean isBlankFrom(int column) {
        for (int i = column; i < width(); i++) {
            String text = text(i);
            if (text != null && !text.isBlank()) {
                return false;
            }
        }
        return true;
    }

    /** The cells as column names: stripped, and without the empty ones at the end. */
    default List<String> names() {
        String[] names = new String[width()];
        int used = 0;
        for (int i = 0; i < names.length; i++) {
            String text = text(i);
            names[i] = text == null ? "" : text.strip();
            used = names[i].isEmpty() ? used : i + 1;
        }
        return List.of(names).subList(0, used);
    }
}
