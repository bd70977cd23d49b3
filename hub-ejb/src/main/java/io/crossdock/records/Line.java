package io.crossdock.records;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a grid. It takes over its arrays, and lines may share one of kinds. Nobody changes them later.
 *
 * @param texts null for an empty cell
 */
@SuppressWarnings("ArrayRecordComponent") // One is made for each row, and none is compared.
public record Line(long number, @Nullable String[] texts, Kind[] kinds, End end) {
    public enum End {
        /** Empty cells are written too, so a short line is damaged. */
        WHOLE,
        /** The format leaves out empty cells at the end. */
        TRIMMED
    }

    /** The kinds of a line whose cells are all alike. */
    public static Kind[] alike(Kind kind, int width) {
        Kind[] kinds = new Kind[width];
        Arrays.fill(kinds, kind);
        return kinds;
    }

    public int width() {
        return texts.length;
    }

    public @Nullable String text(int column) {
        return texts[column];
    }

    public Kind kind(int column) {
        return kinds[column];
    }

    public boolean isBlankFrom(int column) {
        for (int i = column; i < texts.length; i++) {
            String text = texts[i];
            if (text != null && !text.isBlank()) {
                return false;
            }
        }
        return true;
    }

    /** The cells as column names: stripped, and without the empty ones at the end. */
    public List<String> names() {
        String[] names = new String[texts.length];
        int used = 0;
        for (int i = 0; i < names.length; i++) {
            String text = texts[i];
            names[i] = text == null ? "" : text.strip();
            used = names[i].isEmpty() ? used : i + 1;
        }
        return List.of(names).subList(0, used);
    }
}
