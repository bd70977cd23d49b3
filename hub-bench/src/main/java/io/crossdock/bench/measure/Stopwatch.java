package io.crossdock.bench.measure;

/** Times work that this process does by itself. */
public final class Stopwatch {
    private Stopwatch() {}

    public static Sample time(Work work) throws Exception {
        double cpu = CpuTime.of(ProcessHandle.current());
        long start = System.nanoTime();
        work.run();
        return new Sample((System.nanoTime() - start) / 1e9, CpuTime.of(ProcessHandle.current()) - cpu, 0, 0);
    }
}
