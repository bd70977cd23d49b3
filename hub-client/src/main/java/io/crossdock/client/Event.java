package io.crossdock.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A publication, or one subscription's delivery of it.
 *
 * @param statusName the account's own name for the status, if one was used
 * @param deadline when an open publication times out, or a pulled event is offered again
 */
public record Event(
        String id,
        String type,
        Status status,
        @Nullable String statusName,
        @Nullable String parentId,
        String topic,
        @Nullable String publication,
        @Nullable String subscription,
        @Nullable Long position,
        int attempt,
        @JsonDeserialize(converter = Json.ToInstant.class) Instant createdAt,

        @JsonDeserialize(converter = Json.ToInstant.class) @Nullable
        Instant deadline,

        Map<String, Long> counts,
        JsonNode attributes,
        List<String> ignoredColumns,
        List<Step> history,
        List<Event> children) {
    public record Step(
            Status status,

            @JsonDeserialize(converter = Json.ToInstant.class)
            Instant at,

            String by,
            @Nullable String message) {}

    public Event {
        children = requireNonNullElse(children, List.of());
    }
}
