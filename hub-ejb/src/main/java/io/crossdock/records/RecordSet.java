package io.crossdock.records;

import org.jspecify.annotations.Nullable;

/** How a publication reads a file into one table. */
public record RecordSet(
        String table, @Nullable String path, @Nullable String charset) {}
