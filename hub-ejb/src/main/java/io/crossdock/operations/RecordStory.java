package io.crossdock.operations;

import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.events.EventType;
import io.crossdock.events.Status;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record across a topic's publications and subscriptions.
 *
 * @param read whether any retained publication had the key
 * @param subscriptions where each plan stands with it
 * @param items the events that had it, newest first
 */
public record RecordStory(
        List<String> key,
        String table,
        boolean read,
        String summary,
        List<Standing> subscriptions,
        List<Sighting> items,
        @Nullable String next) {
    /** @param inTarget null for a plan that keeps no ledger */
    public record Standing(
            String subscription,
            String plan,
            @Nullable Boolean inTarget,
            @Nullable String counterpart,
            @Nullable RecordOutcome outcome,
            String reason,
            @Nullable String eventId) {}

    /** A publication's has no plan, and its outcome is {@code STORED} or {@code INVALID}. */
    public record Sighting(
            String eventId,
            EventType type,
            Status status,
            Instant at,
            @Nullable String publication,
            @Nullable String subscription,
            @Nullable String plan,
            long line,
            String outcome,
            @Nullable String reason,
            @Nullable String counterpart) {}
}
