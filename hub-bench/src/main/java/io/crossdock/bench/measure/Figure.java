package io.crossdock.bench.measure;

import java.util.Locale;

/** One side's value, such as a rate, with the times behind it. */
public record Figure(String side, double value, String unit, Sample time) {
    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%-12s %," + (value < 100 ? "11.2f" : "11.0f") + " %-16s %s", side, value, unit, time);
    }
}
