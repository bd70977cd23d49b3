package io.crossdock.delivery.transfer;

import io.crossdock.plans.Verdict;
import io.crossdock.records.Row;
import java.util.Arrays;

/** How many of some records a plan selects, and which of their fields have values. */
final class Tally {
    final long[] filled;
    final long[] empty;
    long records;
    long selected;
    long removed;

    Tally(int fields) {
        filled = new long[fields];
        empty = new long[fields];
    }

    void count(Verdict verdict) {
        records++;
        if (verdict instanceof Verdict.Selected chosen) {
            selected++;
            Row mapped = chosen.mapped().row();
            for (int field = 0; field < filled.length; field++) {
                if (mapped.isFilled(field)) {
                    filled[field]++;
                } else if (!mapped.isAbsent(field)) {
                    empty[field]++;
                }
            }
        }
    }

    void add(Tally other) {
        records += other.records;
        selected += other.selected;
        Arrays.setAll(filled, field -> filled[field] + other.filled[field]);
        Arrays.setAll(empty, field -> empty[field] + other.empty[field]);
    }
}
