package io.crossdock.records.values;

import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import io.crossdock.records.RecordSet.DateOrder;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one column's values as canonical text, and learns from them how the column is spelled. */
public abstract sealed class ColumnReader permits NumberReader, TimeReader, PlainReader {
    /** What a record set states, and whether the format has a usual decimal mark. */
    public record Spelling(
            @Nullable String decimalMark, @Nullable DateOrder dateOrder, ZoneId zone, Fallback fallback) {
        public static final Spelling UNSTATED = new Spelling(null, null, ZoneOffset.UTC, Fallback.NONE);
    }

    public enum Fallback {
        NONE,
        DECIMAL_POINT
    }

    private static final Set<String> NO_VALUE = Set.of("", "NULL", "Null", "null", "\\N", "N/A", "n/a");

    final FieldType type;

    ColumnReader(FieldType type) {
        this.type = type;
    }

    public static ColumnReader of(FieldType type, Spelling spelling) {
        return switch (type) {
            case INTEGER, DECIMAL -> new NumberReader(type, spelling);
            case DATE, TIMESTAMP -> new TimeReader(type, spelling);
            case TEXT, BOOLEAN, JSON -> new PlainReader(type);
        };
    }

    /**
     * Reads a single value from a machine; null if it is empty.
     *
     * @throws BadValue if it is not of the type
     */
    public static @Nullable String canonical(FieldType type, String text) {
        return of(type, Spelling.UNSTATED).read(text, Kind.EXACT);
    }

    /**
     * Gives null for an empty value.
     *
     * @throws BadValue if the text is not of the type; {@link Undecided} if later values may still explain it
     */
    public abstract @Nullable String read(String text, Kind kind);

    /** Whether a value that was {@link Undecided} has an answer by now. */
    public boolean isDecided() {
        return true;
    }

    /** The column has ended without evidence. Takes the format's usual reading, if there is a safe one. */
    public void settle() {}

    /** The text without padding, or null if it stands for no value. */
    public static @Nullable String meant(String text) {
        String stripped = (text.indexOf('\u00a0') < 0 ? text : text.replace('\u00a0', ' ')).strip();
        return NO_VALUE.contains(stripped) ? null : stripped;
    }

    final BadValue notOfType(String text) {
        return new BadValue(
                text,
                switch (type) {
                    case INTEGER -> "is not an integer";
                    case DECIMAL -> "is not a decimal number";
                    case BOOLEAN -> "is not a boolean, such as true or false";
                    case DATE -> "is not a date, such as 2027-01-31";
                    case TIMESTAMP -> "is not a timestamp, such as 2027-01-31T09:30:00Z";
                    case JSON -> "is not valid JSON";
                    case TEXT -> "is not valid Unicode text";
                });
    }
}
