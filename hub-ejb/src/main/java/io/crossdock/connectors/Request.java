package io.crossdock.connectors;

import org.jspecify.annotations.Nullable;

/** How a plan calls a web service. */
public record Request(
        @Nullable String method,
        @Nullable String path,
        @Nullable Integer batchSize) {}
