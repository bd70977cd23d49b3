package io.crossdock.client;

import java.util.List;

/** What the hub stored of one upload. */
public record Part(int part, long records, List<String> ignoredColumns) {}
