package io.crossdock.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * @param idempotencyKey names this publication, so that a workflow that runs again does not publish twice
 * @param attributes reach the subscribers
 */
public record PublishOptions(
        @Nullable String idempotencyKey, @Nullable ObjectNode attributes) {
    public static final PublishOptions NONE = new PublishOptions(null, null);

    public PublishOptions withIdempotencyKey(String key) {
        return new PublishOptions(key, attributes);
    }

    public PublishOptions withAttributes(ObjectNode values) {
        return new PublishOptions(idempotencyKey, values);
    }
}
