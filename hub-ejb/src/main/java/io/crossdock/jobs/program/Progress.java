package io.crossdock.jobs.program;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How far an execution has come.
 *
 * @param at the reference name of the next task, or null after the last
 * @param iterations of each loop that was entered, from 1
 */
public record Progress(@Nullable String at, Map<String, Integer> iterations, ObjectNode variables) {
    Progress movedTo(@Nullable String reference) {
        return new Progress(reference, iterations, variables);
    }

    Progress inIteration(String loop, int iteration) {
        Map<String, Integer> counted = new HashMap<>(iterations);
        counted.put(loop, iteration);
        return new Progress(at, counted, variables);
    }

    public int iteration(String loop) {
        return iterations.getOrDefault(loop, 0);
    }

    public Progress with(ObjectNode assigned) {
        return new Progress(at, iterations, variables.deepCopy().setAll(assigned));
    }
}
