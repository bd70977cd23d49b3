package io.crossdock.connectors;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a web service's reply is matched to the records. From {@code path} to {@code children} it is the top {@link Level}.
 *
 * @param mode by default keyed if there is a key
 * @param format by default the request's
 * @param publishTo a publication that the written-back records go to
 */
public record Response(
        @Nullable Mode mode,
        @Nullable Format format,
        @Nullable String initialPath,
        @Nullable String path,
        @Nullable Map<String, String> key,
        @Nullable Map<String, String> fields,
        @Nullable String failedWhen,
        @Nullable String reason,
        @Nullable Map<String, Level> children,
        @Nullable String publishTo) {
    /** Stands for the target's own id of a record, among fields and placeholders. */
    public static final String COUNTERPART = "counterpart";

    public enum Mode {
        KEYED,
        SEQUENTIAL
    }

    public enum Format {
        JSON,
        XML
    }

    /**
     * One table's part of a reply.
     *
     * @param path from the parent's entry to this table's
     * @param key one field of the record, with its path in an entry
     * @param fields the path of each value that is written back
     * @param reason the path of the service's words about a record that it refuses
     */
    public record Level(
            @Nullable String path,
            Map<String, String> key,
            Map<String, String> fields,
            @Nullable String failedWhen,
            @Nullable String reason,
            Map<String, Level> children) {
        public Level(
                @Nullable String path,
                @Nullable Map<String, String> key,
                @Nullable Map<String, String> fields,
                @Nullable String failedWhen,
                @Nullable String reason,
                @Nullable Map<String, Level> children) {
            this.path = path;
            this.key = requireNonNullElse(key, Map.of());
            this.fields = requireNonNullElse(fields, Map.of());
            this.failedWhen = failedWhen;
            this.reason = reason;
            this.children = requireNonNullElse(children, Map.of());
        }
    }

    public Level top() {
        return new Level(path, key, fields, failedWhen, reason, children);
    }
}
