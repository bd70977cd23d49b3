package io.crossdock.jobs.program;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** The parameters of the task types that have fixed ones. */
public final class Controls {
    public record Wait(
            @Nullable Duration duration, @Nullable OffsetDateTime until) {
        public Wait {
            if ((duration == null) == (until == null)) {
                throw Refusal.invalid("A WAIT takes either a duration or until");
            }
        }

        public Instant end(Instant start) {
            return until == null ? start.plus(requireNonNull(duration)) : until.toInstant();
        }
    }

    /** @param workflowOutput replaces the job's {@code outputParameters} */
    public record Terminate(
            Ending terminationStatus,
            @Nullable String terminationReason,
            @Nullable ObjectNode workflowOutput) {}

    public enum Ending {
        COMPLETED,
        FAILED
    }

    private Controls() {}
}
