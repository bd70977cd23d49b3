package io.crossdock.jobs.reports;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One run of one task.
 *
 * @param input its start, if it is long
 * @param lines how many it logged
 */
public record StepView(
        int number,
        String reference,
        String task,
        @JsonIgnore long accountId,
        State status,
        Instant startedAt,
        @Nullable Instant endedAt,
        @Nullable String input,
        @Nullable String error,
        long lines) {
    public enum State {
        RUNNING,
        WAITING,
        COMPLETED,
        FAILED,
        CANCELLED
    }

    /** For a reader who may know only that it ran. */
    public StepView withoutContent() {
        return new StepView(number, reference, task, accountId, status, startedAt, endedAt, null, null, 0);
    }
}
