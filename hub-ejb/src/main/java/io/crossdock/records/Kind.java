package io.crossdock.records;

/** What a format knows about a value before its field's type is applied. */
public enum Kind {
    /** Characters as a person may have typed them. */
    WRITTEN,
    /** Like {@link #WRITTEN}, but marked as text by a format that has other types too. */
    QUOTED,
    /** From a machine: a point is the decimal mark, and nothing is grouped. */
    EXACT,
    /** A number or boolean of a format that has those types. Spelled like {@link #EXACT}. */
    LITERAL,
    OBJECT,
    LIST,
    /** Unusable; the text says why. */
    FAULT,
    ABSENT
}
