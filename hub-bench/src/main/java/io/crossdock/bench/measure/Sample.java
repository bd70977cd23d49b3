package io.crossdock.bench.measure;

import java.util.List;
import java.util.Locale;

/** The seconds that some work took: on the clock, and of CPU in the process that did it, PostgreSQL and the broker. */
public record Sample(double seconds, double cpu, double databaseCpu, double brokerCpu) {
    public static Sample medianOf(List<Sample> samples) {
        return new Sample(
                Spread.of(samples, Sample::seconds).median(),
                Spread.of(samples, Sample::cpu).median(),
                Spread.of(samples, Sample::databaseCpu).median(),
                Spread.of(samples, Sample::brokerCpu).median());
    }

    public Sample since(Sample earlier) {
        return new Sample(
                seconds - earlier.seconds,
                cpu - earlier.cpu,
                databaseCpu - earlier.databaseCpu,
                brokerCpu - earlier.brokerCpu);
    }

    /** How many cores were busy on average. */
    public double cores() {
        return (cpu + databaseCpu + brokerCpu) / seconds;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%8.3f s   CPU: own %5.2f, PostgreSQL %5.2f, broker %5.2f",
                seconds,
                cpu,
                databaseCpu,
                brokerCpu);
    }
}
