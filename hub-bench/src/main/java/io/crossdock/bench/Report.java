package io.crossdock.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.crossdock.bench.chaos.Trial;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Spread;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The results so far. A workload with several findings is as good as its worst. */
final class Report {
    record Result(double ratio, double low, double high, List<Finding> findings) {}

    private final Map<String, Record> results = new LinkedHashMap<>();

    void add(String name, Trial.Result trial) {
        results.put(name, trial);
    }

    void add(String workload, List<Finding> findings) {
        Spread worst = findings.stream()
                .map(Finding::ratio)
                .min(Comparator.comparingDouble(Spread::median))
                .orElseThrow();
        results.put(workload, new Result(worst.median(), worst.low(), worst.high(), findings));
    }

    void write(Path file) throws IOException {
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(file.toFile(), results);
    }

    void print(PrintStream out) {
        results.forEach((workload, result) -> {
            if (result instanceof Result measured) {
                measured.findings().forEach(finding -> {
                    out.printf("%n%s, %s: %s%n", workload, finding.name(), finding.ratio());
                    finding.figures().forEach(figure -> out.println("  " + figure));
                });
            } else if (result instanceof Trial.Result trial) {
                out.printf(
                        "%n%s, seed %d: %d violations in %d faults over %d publications, in %d s. The planted fault was %s.%n",
                        workload,
                        trial.seed(),
                        trial.violations(),
                        trial.faults(),
                        trial.publications(),
                        trial.seconds(),
                        trial.plantedFaultCaught() ? "caught" : "MISSED");
                trial.examples().forEach(example -> out.println("  " + example));
            }
        });
    }
}
