package io.crossdock.jobs;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.crossdock.jobs.program.UserInput;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job as a caller sees it. Of a shared one, that is what it takes to run it.
 *
 * @param version null until it is imported
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record JobView(
        String id,
        String key,
        @Nullable String title,
        @Nullable String description,
        @Nullable Integer version,
        List<UserInput> userInputs,
        @Nullable String pipeline,
        @Nullable List<String> sharedWith,
        @Nullable Instant nextRun) {}
