package io.crossdock.records;

import io.crossdock.platform.Refusal;
import java.util.Locale;

/** How large a file and its parts may be. */
public enum Limits {
    FILE(16L << 30, "bytes in a file, once decompressed"),
    FIELD(1_000_000, "characters in a value"),
    RECORD(16_000_000, "characters in a record"),
    VALUES(1_000_000, "values in a nested record"),
    COLUMNS(2_000, "columns"),
    NESTING(64, "levels of nesting"),
    WORKBOOK_TEXT(128L << 20, "bytes of shared text and styles in a workbook");

    private final long most;
    private final String what;

    Limits(long most, String what) {
        this.most = most;
        this.what = what;
    }

    public int most() {
        return Math.toIntExact(most);
    }

    public void check(long amount) {
        if (amount > most) {
            throw Refusal.tooLarge("The file passes " + this);
        }
    }

    public void check(long amount, long line) {
        if (amount > most) {
            throw passedAt(line);
        }
    }

    public Refusal passedAt(long line) {
        return Refusal.tooLarge("Line " + line + " passes " + this);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "the limit of %,d %s", most, what);
    }
}
