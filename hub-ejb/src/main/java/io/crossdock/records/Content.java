package io.crossdock.records;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An open file, in one of the two shapes that files have. */
public sealed interface Content extends Closeable {
    @Override
    default void close() throws IOException {}

    /** Rows and columns. */
    non-sealed interface Grid extends Content {
        /** The names of the sheets, visible ones first; none if the format has no sheets. */
        default List<String> sheets() {
            return List.of();
        }

        /** The lines of a sheet from its header on, blank ones left out. The search is given the first lines. */
        Lines lines(@Nullable String sheet, Function<List<Line>, Header> search) throws IOException;

        /** Whether 1.250 is a fraction where nothing in its column says otherwise. */
        default boolean favoursDecimalPoint() {
            return true;
        }
    }

    /** Where a header is among the first lines. Of two ways to read a file, the higher score is the right one. */
    record Header(int index, long score) {
        public static final int LINES_SEARCHED = 100;
    }

    interface Lines {
        /** Null at the end. */
        @Nullable
        Line next() throws IOException;
    }

    /** A cursor over nested values. It starts before the top-level ones. */
    non-sealed interface Tree extends Content {
        enum Layout {
            /** One unnamed value, with lists for what repeats. */
            DOCUMENT,
            /** Any number of unnamed values. */
            SEQUENCE,
            /** One named element, with repeated names for what repeats. */
            ELEMENTS
        }

        Layout layout();

        /** Moves to the next member of what was entered last. At its end, leaves it and returns false. */
        boolean next() throws IOException;

        /** Empty for an item of a list. */
        String name();

        /** {@link Kind#LIST}, {@link Kind#OBJECT} for whatever may have named members, or a value's kind. */
        Kind kind();

        /** Each member is either entered, read or skipped. Only a list or an object can be entered. */
        void enter() throws IOException;

        Node read() throws IOException;

        void skip() throws IOException;
    }
}
