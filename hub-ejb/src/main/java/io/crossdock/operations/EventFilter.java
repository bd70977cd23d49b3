package io.crossdock.operations;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which events to list. A status may be built in or the account's own. */
public record EventFilter(
        @Nullable String topic,
        @Nullable String publication,
        @Nullable String subscription,
        @Nullable String type,
        List<String> status) {
    public EventFilter {
        status = requireNonNullElse(status, List.of());
    }
}
