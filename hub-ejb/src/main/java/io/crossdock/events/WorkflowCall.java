package io.crossdock.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** What a pre- or post-process is sent. */
public record WorkflowCall(
        @JsonProperty("DXEventId") String eventId,
        @JsonProperty("DXAttempt") int attempt,
        @JsonProperty("DXPublicationName") @Nullable String publication,
        @JsonProperty("DXSubscriptionName") @Nullable String subscription,
        @JsonProperty("DXAttributes") JsonNode attributes) {}
