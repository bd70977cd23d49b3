package io.crossdock.catalog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Documents;
import io.crossdock.records.FieldType;
import io.crossdock.records.Schema;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A topic as written.
 *
 * @param precedence on a full topic, the publications that may share keys; an earlier one wins
 */
public record TopicSpec(
        @Nullable String description,
        Schema.Type type,
        Map<String, TableSpec> tables,
        List<String> precedence,
        Retention retention) {
    public TopicSpec {
        type = requireNonNullElse(type, Schema.Type.DELTA);
        precedence = requireNonNullElse(precedence, List.of());
        retention = requireNonNullElse(retention, Retention.DEFAULT);
    }

    /**
     * @param parentKey the fields that hold the parent's key; by default they have the same names as in the parent
     * @param deletedWhen marks the deletes of a delta topic
     * @param removedFields confirms that these fields go, and are not renamed
     */
    public record TableSpec(
            List<String> key,
            Map<String, FieldSpec> fields,
            @Nullable String parent,
            @Nullable List<String> parentKey,
            List<String> removedFields,
            @Nullable String deletedWhen) {
        public TableSpec {
            key = requireNonNullElse(key, List.of());
            removedFields = requireNonNullElse(removedFields, List.of());
        }
    }

    public record FieldSpec(
            FieldType type, boolean optional, @Nullable String renamedFrom) {
        @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
        public FieldSpec {}

        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static FieldSpec of(String type) {
            return new FieldSpec(Documents.bind(TextNode.valueOf(type), FieldType.class), false, null);
        }
    }

    public record Retention(Duration data, Duration events, Unconsumed unconsumed) {
        static final Retention DEFAULT = new Retention(Duration.ofDays(7), Duration.ofDays(90), Unconsumed.KEEP);

        public Retention {
            data = requireNonNullElse(data, Duration.ofDays(7));
            events = requireNonNullElse(events, Duration.ofDays(90));
            unconsumed = requireNonNullElse(unconsumed, Unconsumed.KEEP);
        }
    }

    /** What becomes of deliveries that still need data past its retention. */
    public enum Unconsumed {
        KEEP,
        DISCARD
    }

    /** Lower wins. Publications that are not listed share the last rank. */
    public int rankOf(String publication) {
        int rank = precedence.indexOf(publication);
        return rank < 0 ? precedence.size() : rank;
    }
}
