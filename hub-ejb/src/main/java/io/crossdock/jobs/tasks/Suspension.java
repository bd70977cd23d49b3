package io.crossdock.jobs.tasks;

import java.time.Instant;

/**
 * What a task returns to give up its thread. It runs again at that time or, if it awaits executions, as soon as they
 * have ended.
 */
public record Suspension(Instant until) {}
