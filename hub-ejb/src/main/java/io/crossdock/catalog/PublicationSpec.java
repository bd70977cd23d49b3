package io.crossdock.catalog;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.SourceSpec;
import io.crossdock.records.RecordSet;
import io.crossdock.scheduling.Schedule;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A publication as written.
 *
 * @param timeout how long an open one may stay silent
 */
public record PublicationSpec(
        @Nullable String description,
        String application,
        String topic,
        List<RecordSet> recordSets,
        InvalidRows invalidRows,
        Duration timeout,
        @Nullable WorkflowSpec preProcess,
        @Nullable SourceSpec source,
        @Nullable Schedule schedule)
        implements OfApplication {
    public PublicationSpec {
        recordSets = requireNonNullElse(recordSets, List.of());
        invalidRows = requireNonNullElse(invalidRows, InvalidRows.REFUSE);
        timeout = requireNonNullElse(timeout, Duration.ofHours(12));
    }

    public enum InvalidRows {
        REFUSE,
        SKIP
    }

    @Override
    public List<String> topicNames() {
        return List.of(topic);
    }

    /** Whether the hub can start it. */
    public boolean isRunnable() {
        return source != null || preProcess != null;
    }
}
