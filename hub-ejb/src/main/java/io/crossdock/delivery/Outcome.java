package io.crossdock.delivery;

import io.crossdock.connectors.Delivered;
import java.util.Map;

/** How an attempt went. */
sealed interface Outcome {
    /** @param wholeCounts if the target was replaced whole, the records that each plan wrote */
    record Taken(Delivered delivered, Map<String, Long> wholeCounts) implements Outcome {}

    record Held(String reason) implements Outcome {}

    record Failed(String reason) implements Outcome {}
}
