package io.crossdock.monitoring;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An alert as the API shows it.
 *
 * @param message of its first occurrence, as is {@code eventId}
 * @param subjects the first hundred of {@code subjectCount}
 * @param count of its occurrences
 */
public record Alert(
        String id,
        String rule,
        State state,
        String message,
        List<String> subjects,
        long subjectCount,
        long count,
        @Nullable String eventId,
        Instant openedAt,
        Instant lastAt,
        @Nullable Instant closedAt,
        @Nullable String closedBy,
        List<Action> actions) {
    public enum State {
        OPEN,
        CLOSED
    }

    public enum Progress {
        PENDING,
        FAILING,
        SENT,
        /** No monitor names the recipient any more. */
        CANCELLED
    }

    public record Action(
            Recipient.Channel type,
            String to,
            Progress state,
            int attempts,
            @Nullable Instant sentAt,
            @Nullable String lastError) {}
}
