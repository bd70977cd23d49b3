package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Documents;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An item table as written.
 *
 * @param quota the most items that one account may have in it
 * @param sharedWith each supplier's account, with its screens by name; without screens it has every field
 */
public record ItemTableSpec(
        @Nullable String description,
        Map<String, FieldSpec> fields,
        List<String> partitions,
        @Nullable Long quota,
        Map<String, Map<String, Screen>> sharedWith,
        @Nullable Collecting collect,
        Retention retention) {
    public ItemTableSpec {
        partitions = requireNonNullElse(partitions, List.of("default"));
        sharedWith = requireNonNullElse(sharedWith, Map.of());
        retention = requireNonNullElse(retention, Retention.DEFAULT);
    }

    /** @param suggestions how long a send is kept once nothing in it is open, and nobody has touched it */
    public record Retention(Duration suggestions, Duration history) {
        private static final Duration SUGGESTIONS = Duration.ofDays(90);
        private static final Duration HISTORY = Duration.ofDays(730);
        static final Retention DEFAULT = new Retention(SUGGESTIONS, HISTORY);

        public Retention {
            suggestions = requireNonNullElse(suggestions, SUGGESTIONS);
            history = requireNonNullElse(history, HISTORY);
        }
    }

    public record FieldSpec(ItemType type, boolean unique, boolean archived, List<String> options) {
        @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
        public FieldSpec {
            options = requireNonNullElse(options, List.of());
        }

        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static FieldSpec of(String type) {
            return new FieldSpec(Documents.bind(TextNode.valueOf(type), ItemType.class), false, false, List.of());
        }
    }
}
