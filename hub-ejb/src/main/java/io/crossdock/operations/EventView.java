package io.crossdock.operations;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.events.EventType;
import io.crossdock.events.History;
import io.crossdock.events.Purpose;
import io.crossdock.events.Status;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event as callers see it.
 *
 * @param batchId the event that holds the counts of the batch that this one went in
 * @param name the job or task of an execution
 * @param exchange the last request that a web service failed, and its reply
 * @param children only where one event is asked for
 */
public record EventView(
        String id,
        EventType type,
        @Nullable Purpose purpose,
        Status status,
        @Nullable String statusName,
        @Nullable String parentId,
        @Nullable String batchId,
        @Nullable String topic,
        @Nullable String publication,
        @Nullable String subscription,
        @Nullable String name,
        @Nullable Long position,
        int attempt,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant deadline,
        Record counts,
        JsonNode attributes,
        List<String> ignoredColumns,
        boolean purged,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable JsonNode exchange,
        List<History.Entry> history,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<EventView> children,
        @Nullable Consumption consumption) {}
