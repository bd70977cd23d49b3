package io.crossdock.connectors;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.records.Input;
import io.crossdock.records.Schema;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a source. Only one runs at a time for a publication, across all nodes. */
public interface Fetch {
    /** A source leaves longer waits to a later run. */
    Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    SourceSpec spec();

    Schema schema();

    /** The time on the hub's clock. */
    Instant now();

    /** Lets time pass within the run. */
    default void pause(Duration duration) {
        try {
            Thread.sleep(duration.toMillis() + 1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ConnectorFailure("The run was interrupted", e);
        }
    }

    /** A JSON object that binds the parameters of a query. */
    JsonNode attributes();

    /** What the source last committed; its form is the source's own. */
    @Nullable
    String position();

    /** Saves a position without publishing. */
    void remember(String position);

    /**
     * Makes one publication, whole or not at all. If the content throws or is bad, the publication's event ends in
     * error, the position stays, and the exception is thrown on: a {@link io.crossdock.platform.Refusal} for bad data.
     *
     * @param identity if given and published before, the content is not asked and nothing happens
     */
    void publish(@Nullable String identity, Content content);

    interface Content {
        /** Hands over each piece of data, and returns the position to commit with them, or null to keep it. */
        @Nullable
        String writeTo(Consumer<Input> publication) throws IOException;
    }
}
