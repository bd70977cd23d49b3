package io.crossdock.delivery;

import io.crossdock.delivery.transfer.Consignment;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How an attempt went. */
sealed interface Outcome {
    /** Whose held deliveries this one makes pointless. */
    record Supersedes(Set<Long> topics, Set<Long> publications) {}

    record Taken(Consignment consignment, Supersedes supersedes) implements Outcome {}

    record Held(String reason, Supersedes supersedes) implements Outcome {}

    /** @param consignment null if it failed before it was planned */
    record Failed(
            String reason, Duration retryAfter, @Nullable Consignment consignment) implements Outcome {}
}
