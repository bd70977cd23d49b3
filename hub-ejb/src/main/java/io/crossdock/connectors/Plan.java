package io.crossdock.connectors;

import org.jspecify.annotations.Nullable;

/**
 * How one table goes to a target.
 *
 * @param topic needed only where a subscription has several
 * @param into a table or a file name pattern
 */
public record Plan(
        @Nullable String topic,
        String table,
        @Nullable String into,
        @Nullable Request request) {
    public record Request(
            @Nullable String method,
            @Nullable String path,
            @Nullable Integer batchSize) {}
}
