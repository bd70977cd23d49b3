package io.crossdock.records;

import io.crossdock.platform.Refusal;
import org.jspecify.annotations.Nullable;

/** Data that cannot be read as its topic says, with the place of the fault. */
public final class BadData extends Refusal {
    private static final long serialVersionUID = 1L;

    private record Place(
            @Nullable Long line,
            @Nullable String field,
            @Nullable String value) {}

    private final transient Place place;

    public BadData(@Nullable Long line, @Nullable String field, @Nullable String value, String reason) {
        super(Kind.INVALID, prefix(line, field) + reason);
        this.place = new Place(line, field, value);
    }

    /** A fault of the file as a whole. */
    public static BadData ofFile(String reason) {
        return new BadData(null, null, null, reason);
    }

    public static BadData at(long line, String reason) {
        return new BadData(line, null, null, reason);
    }

    private static String prefix(@Nullable Long line, @Nullable String field) {
        if (line == null) {
            return field == null ? "" : "Field '" + field + "': ";
        }
        return "Line " + line + (field == null ? "" : ", field '" + field + "'") + ": ";
    }

    @Override
    public Record details() {
        return place;
    }
}
