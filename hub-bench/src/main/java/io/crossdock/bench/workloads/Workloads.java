package io.crossdock.bench.workloads;

import java.util.Iterator;
import java.util.List;

/** All workloads. It iterates over their names. */
public final class Workloads implements Iterable<String> {
    private static final List<Workload> ALL = List.of(
            new Notify(),
            new Publish(),
            new Storage(),
            new FirstLoad(),
            new Resync(),
            new Keyed(),
            new Latency(),
            new Backlog(),
            new Exchange(),
            new CatalogJobs(),
            new Idle(),
            new EveryFormat(),
            new Scale(),
            new TraceLookUp(),
            new ConsolePages(),
            new Aged());

    public static List<String> usual() {
        return ALL.stream().filter(Workload::isUsual).map(Workload::name).toList();
    }

    @Override
    public Iterator<String> iterator() {
        return ALL.stream().map(Workload::name).iterator();
    }

    public static Workload find(String name) {
        return ALL.stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no workload '" + name + "'; choose from " + String.join(", ", new Workloads())));
    }
}
