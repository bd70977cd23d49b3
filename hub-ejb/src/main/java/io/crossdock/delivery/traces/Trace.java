package io.crossdock.delivery.traces;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record's outcome under one plan.
 *
 * @param line where it stood in its file, or 0 if it came from the topic's state or the ledger
 * @param written what the target gave back, as a JSON object
 */
public record Trace(
        String plan,
        String table,
        List<String> key,
        long line,
        RecordOutcome outcome,
        @Nullable String reason,
        @Nullable String counterpart,
        @JsonRawValue @Nullable String written) {}
