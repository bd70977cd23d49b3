package io.crossdock.jobs.tasks;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A file, as it passes between tasks and accounts. The URL alone gives access to it, and may stand for the whole. */
public record FileLink(
        String url,
        @Nullable String name,
        @Nullable String mediaType,
        @Nullable Long size,
        @Nullable Instant expiresAt) {
    @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
    public FileLink {}

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static FileLink of(String url) {
        return new FileLink(url, null, null, null, null);
    }
}
