package io.crossdock.bench;

import io.crossdock.bench.chaos.Trial;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.rig.Rig;
import io.crossdock.bench.workloads.Workload;
import io.crossdock.bench.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs each chosen workload on a rig of its own, and reports. */
@Command(
        name = "hub bench",
        description = "Measures the hub against its peer.",
        sortOptions = false,
        showDefaultValues = true)
public final class Bench implements Callable<Integer> {
    private static final String CHAOS = "chaos";

    /** Returns whether the result is right. */
    private interface Run {
        boolean on(Rig rig) throws Exception;
    }

    @Parameters(
            paramLabel = "WORKLOAD",
            completionCandidates = Workloads.class,
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            description = "Any of ${COMPLETION-CANDIDATES}, chaos. The default leaves out the longest.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--json", paramLabel = "FILE", description = "Also writes the results to this file.")
    private @Nullable Path json;

    @Option(names = "--passes", paramLabel = "N", defaultValue = "5", description = "Timed passes of each side.")
    private int passes;

    @Option(
            names = "--warm-ups",
            paramLabel = "N",
            defaultValue = "6",
            description = "The most passes that warming a side may take.")
    private int warmUps;

    @Option(
            names = "--size",
            paramLabel = "FACTOR",
            defaultValue = "1",
            description = "Multiplies every workload's size.")
    private double size;

    @Option(names = "--seed", paramLabel = "N", defaultValue = "1", description = "Chooses the faults of chaos.")
    private long seed;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        // Each rig logs to a file of its own, so that the broker stays out of the results.
        LogManager.getLogManager().reset();
        Logger.getLogger("").setLevel(Level.WARNING);
        System.exit(new CommandLine(new Bench()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        Report report = new Report();
        Map<String, Run> runs;
        try {
            runs = runs(new Effort(passes, warmUps, size), report);
            if (json != null && !Files.isDirectory(json.resolveSibling("."))) {
                throw new IllegalArgumentException("the folder of " + json + " does not exist");
            }
        } catch (IllegalArgumentException e) {
            System.err.println("hub: " + e.getMessage());
            return CommandLine.ExitCode.USAGE;
        }
        int status = CommandLine.ExitCode.OK;
        for (Map.Entry<String, Run> run : runs.entrySet()) {
            System.out.println(run.getKey());
            try (Rig rig = new Rig(Path.of(System.getProperty("crossdock.home", ".")))) {
                try {
                    if (!run.getValue().on(rig)) {
                        rig.printLogs(System.err);
                        status = CommandLine.ExitCode.SOFTWARE;
                    }
                } catch (Exception e) {
                    if (rig.isClosed()) {
                        return CommandLine.ExitCode.SOFTWARE;
                    }
                    System.err.println("hub: the workload " + run.getKey() + " failed");
                    e.printStackTrace(System.err);
                    rig.printLogs(System.err);
                    status = CommandLine.ExitCode.SOFTWARE;
                }
            }
            if (json != null) {
                report.write(json);
            }
        }
        report.print(System.out);
        return status;
    }

    private Map<String, Run> runs(Effort effort, Report report) {
        Map<String, Run> runs = new LinkedHashMap<>();
        for (String name : names.isEmpty() ? Workloads.usual() : names) {
            if (name.equals(CHAOS)) {
                runs.put(name, rig -> {
                    Trial.Result result = new Trial(rig).run(seed, effort.scaled(200), effort.scaled(100_000));
                    report.add(name, result);
                    return result.isClean();
                });
            } else {
                Workload workload = Workloads.find(name);
                runs.put(name, rig -> {
                    report.add(name, workload.run(rig, effort));
                    return true;
                });
            }
        }
        return runs;
    }
}
