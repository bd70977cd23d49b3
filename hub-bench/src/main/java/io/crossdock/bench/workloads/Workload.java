package io.crossdock.bench.workloads;

import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.rig.Rig;
import java.util.List;

/** Something to measure. A new one is a class like this and a line in {@link Workloads}. */
public interface Workload {
    String name();

    /** The rig is new, and is cleaned up afterwards. */
    List<Finding> run(Rig rig, Effort effort) throws Exception;

    /** Whether it runs when none is named. */
    default boolean isUsual() {
        return true;
    }
}
