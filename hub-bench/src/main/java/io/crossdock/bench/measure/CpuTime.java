package io.crossdock.bench.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** The CPU seconds that a process has used so far. */
public final class CpuTime {
    private static final double TICKS_PER_SECOND = 100;
    /** Where cutime and cstime stand in /proc/PID/stat, counted from after the program's name. */
    private static final int ENDED_CHILDREN = 13;

    private CpuTime() {}

    public static double of(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos() / 1e9;
    }

    /** PostgreSQL works in children, some of which are short-lived. Only Linux tells what those have used. */
    public static double withChildren(ProcessHandle process) throws IOException {
        double seconds =
                of(process) + process.children().mapToDouble(CpuTime::of).sum();
        Path stat = Path.of("/proc", Long.toString(process.pid()), "stat");
        if (Files.exists(stat)) {
            String line = Files.readString(stat);
            String[] fields = line.substring(line.lastIndexOf(')') + 2).split(" ", -1);
            seconds += (Long.parseLong(fields[ENDED_CHILDREN]) + Long.parseLong(fields[ENDED_CHILDREN + 1]))
                    / TICKS_PER_SECOND;
        }
        return seconds;
    }
}
