package io.crossdock.connectors;

import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.ws.rs.DELETE;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a target did with a change.
 *
 * @param counterpart null leaves the known one as it is
 * @param written the other values that the target gave back, as a JSON object
 * @param children empty if all nested records went as their parent did, or else parallel to {@link Item#children}
 */
public record Receipt(
        Result result,
        @Nullable String reason,
        @Nullable String counterpart,
        @Nullable ObjectNode written,
        List<List<Receipt>> children) {
    public static final Receipt INSERTED = of(Result.INSERTED, null);
    public static final Receipt UPDATED = of(Result.UPDATED, null);
    public static final Receipt REMOVED = of(Result.REMOVED, null);

    public enum Result {
        INSERTED,
        UPDATED,
        /** Deleted or disabled as asked, or it was not there. */
        REMOVED,
        /** Not written, for want of a counterpart. */
        MISSING,
        /** The target refused it. */
        REFUSED,
        /** The target's reply left it out, so it may have been written. */
        UNANSWERED
    }

    public static Receipt of(Result result, @Nullable String reason) {
        return new Receipt(result, reason, null, null, List.of());
    }

    /** For a target that takes a change and does not say what it did with it. */
    public static Receipt accepted(Change change) {
        return switch (change.kind()) {
            case CREATE, UNSURE -> INSERTED;
            case UPDATE -> UPDATED;
            case DELETE, DISABLE -> REMOVED;
        };
    }
}
