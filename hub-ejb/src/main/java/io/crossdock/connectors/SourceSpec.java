package io.crossdock.connectors;

import org.jspecify.annotations.Nullable;

/** Where a publication that the hub fetches itself gets its data. */
public record SourceSpec(
        String connection, @Nullable String table, @Nullable String query) {}
