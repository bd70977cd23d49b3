package io.crossdock.jobs;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.events.Status;
import io.crossdock.jobs.reports.StepView;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An execution as a caller sees it. Its id is its event's.
 *
 * @param name the job, or the task that runs alone
 * @param account the one that started it
 * @param output only for that account, and not in lists; likewise {@code input}
 * @param tasks only for the job's owner, and not in lists
 */
public record ExecutionView(
        String id,
        String name,
        @Nullable String title,
        @Nullable Integer version,
        String account,
        State status,
        @Nullable String error,
        @Nullable JsonNode output,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable JsonNode input,
        Instant createdAt,
        @Nullable Instant endedAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<StepView> tasks) {
    public enum State {
        PENDING,
        RUNNING,
        COMPLETED,
        FAILED,
        CANCELLED;

        static State of(Status status) {
            return switch (status) {
                case PENDING -> PENDING;
                case COMPLETE -> COMPLETED;
                case ERROR -> FAILED;
                case DISCARDED -> CANCELLED;
                default -> RUNNING;
            };
        }

        public boolean isOpen() {
            return this == PENDING || this == RUNNING;
        }
    }

    ExecutionView with(@Nullable JsonNode given, @Nullable JsonNode result, @Nullable List<StepView> steps) {
        return new ExecutionView(
                id, name, title, version, account, status, error, result, given, createdAt, endedAt, steps);
    }
}
