package io.crossdock.jobs;

import org.jspecify.annotations.Nullable;

/** A queue whose executions run one at a time. */
public record PipelineSpec(@Nullable String description) {}
