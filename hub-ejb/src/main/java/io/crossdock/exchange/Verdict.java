package io.crossdock.exchange;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The owner's answer to a suggestion.
 *
 * @param fields by default all that are still open
 * @param overwrite accepts also where the item has changed since the collection
 * @param comment goes to the supplier
 */
public record Verdict(
        @Nullable List<String> fields,
        boolean overwrite,
        @Nullable String comment) {
    public Verdict {
        if (comment != null) {
            comment = Comments.checked(comment);
        }
    }
}
