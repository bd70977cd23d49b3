package io.crossdock.records;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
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

        /** The lines of a sheet from its header on, blank ones left out. */
        Lines lines(@Nullable String sheet, HeaderSearch search) throws IOException;

        /** Whether 1.250 is a fraction where nothing in its column says otherwise. */
        default boolean favoursDecimalPoint() {
            return true;
        }
    }

    interface HeaderSearch {
        int LINES_SEARCHED = 100;

        /** Reads no more lines than it needs. */
        Header in(Lines lines) throws IOException;
    }

    /** The number of a header's line. Of two ways to read a file, the one with the higher score is right. */
    record Header(long line, long score) {
        public static final Header NONE = new Header(1, 0);
        public static final long CERTAIN = Long.MAX_VALUE;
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

        /** {@link Kind#LIST}, {@link Kind#OBJECT} for whatever holds members other than attributes, or a value's kind. */
        Kind kind();

        long line();

        default boolean canEnter() {
            return kind() == Kind.LIST || kind() == Kind.OBJECT;
        }

        /** Each member is either entered, read or skipped. */
        void enter() throws IOException;

        default Node read() throws IOException {
            return read(new RecordBudget(line()));
        }

        /** Reads a part of a record. */
        Node read(RecordBudget budget) throws IOException;

        /** Whether the member is one value, without attributes. */
        boolean isPlain();

        /** Reads a plain member. Its kind may then turn out to be {@link Kind#FAULT}. */
        @Nullable
        String readText() throws IOException;

        void skip() throws IOException;
    }
}
