package io.crossdock.records;

import java.util.Locale;

/**
 * The type of a field. Every value is held as canonical text, which is also valid for each wider type, so that
 * widening a field rewrites nothing.
 */
public enum FieldType {
    /** As it came. */
    TEXT,
    /** Of any size: an optional minus, then digits without leading zeros. */
    INTEGER,
    /** A JSON number without an exponent, keeping the scale that it came with. */
    DECIMAL,
    /** {@code true} or {@code false}. */
    BOOLEAN,
    /** {@code 2027-01-31}. */
    DATE,
    /** In UTC, as {@link java.time.Instant} prints it. */
    TIMESTAMP,
    /** Compact JSON. */
    JSON;

    public boolean widensTo(FieldType other) {
        return this == other || other == TEXT || (this == INTEGER && other == DECIMAL);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
