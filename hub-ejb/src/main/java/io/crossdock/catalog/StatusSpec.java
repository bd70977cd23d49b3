package io.crossdock.catalog;

import io.crossdock.events.Status;
import org.jspecify.annotations.Nullable;

/** An account's own status, as written. */
public record StatusSpec(Status behavesAs, @Nullable String description) {}
