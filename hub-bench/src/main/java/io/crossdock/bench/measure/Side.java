package io.crossdock.bench.measure;

import java.util.List;
import java.util.concurrent.Callable;

/** One of the things compared. A pass prepares, times the work on {@code count} units, and throws if its result is wrong. */
public record Side(String name, long count, String unit, Callable<Sample> pass) {
    public Figure rate(List<Sample> samples) {
        Sample median = Sample.medianOf(samples);
        return new Figure(name, count / median.seconds(), unit + "/s", median);
    }
}
