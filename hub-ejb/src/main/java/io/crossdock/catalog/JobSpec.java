package io.crossdock.catalog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.scheduling.Schedule;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where, when and for whom a job runs. What it does is imported apart, in versions.
 *
 * @param input for the runs that the hub starts
 * @param retention how long its ended executions are kept
 */
public record JobSpec(
        String pipeline,
        List<String> sharedWith,
        @Nullable Schedule schedule,
        Map<String, JsonNode> input,
        Duration retention) {
    public static final Duration DEFAULT_RETENTION = Duration.ofDays(90);

    public JobSpec {
        sharedWith = requireNonNullElse(sharedWith, List.of());
        input = requireNonNullElse(input, Map.of());
        retention = requireNonNullElse(retention, DEFAULT_RETENTION);
    }
}
