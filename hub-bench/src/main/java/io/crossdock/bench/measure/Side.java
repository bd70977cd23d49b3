package io.crossdock.bench.measure;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.DoubleUnaryOperator;

/**
 * One of the things compared. A pass prepares, times the work, and throws if its result is wrong.
 *
 * @param shown turns a pass's seconds into a value in {@code unit}
 */
public record Side(String name, DoubleUnaryOperator shown, String unit, Callable<Sample> pass) {
    /** Shown as the rate at which it works on {@code count} things. */
    public Side(String name, long count, String things, Callable<Sample> pass) {
        this(name, seconds -> count / seconds, things + "/s", pass);
    }

    public Figure figure(List<Sample> samples) {
        Sample median = Sample.medianOf(samples);
        return new Figure(name, shown.applyAsDouble(median.seconds()), unit, median);
    }
}
