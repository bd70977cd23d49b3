package io.crossdock.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.crossdock.platform.Json;
import io.crossdock.platform.Texts;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event's history as it is stored: one JSON object a line, so that adding to it reads nothing. */
public final class History {
    public record Entry(
            Status status,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String statusName,

            Instant at,
            String by,
            @Nullable String message) {}

    private History() {}

    public static String line(Step step, Instant at) {
        String message = step.message() == null ? null : Texts.storable(step.message());
        return Json.write(new Entry(step.status(), step.name(), at, step.by(), message)) + "\n";
    }

    static List<Entry> parse(String stored) {
        return stored.lines().map(line -> Json.read(line, Entry.class)).toList();
    }
}
