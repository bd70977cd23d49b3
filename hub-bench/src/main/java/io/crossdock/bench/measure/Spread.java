package io.crossdock.bench.measure;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** The median of some values, with the lowest and the highest. */
public record Spread(double median, double low, double high) {
    public static <T> Spread of(List<T> items, ToDoubleFunction<T> value) {
        double[] sorted = items.stream().mapToDouble(value).sorted().toArray();
        int last = sorted.length - 1;
        return new Spread((sorted[last / 2] + sorted[(last + 1) / 2]) / 2, sorted[0], sorted[last]);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.2fx (%.2f to %.2f)", median, low, high);
    }
}
