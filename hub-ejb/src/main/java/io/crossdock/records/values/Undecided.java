package io.crossdock.records.values;

/** A value with two readings, in a column whose later values may still choose between them. */
public final class Undecided extends BadValue {
    private static final long serialVersionUID = 1L;

    Undecided(String value, String complaint) {
        super(value, complaint);
    }
}
