package io.crossdock.connectors;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Refusal;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of a counterpart when its record drops out.
 *
 * @param disable the values that disable it
 * @param enable the values that a record gets when it returns, for fields that the plan does not map
 */
public record RemovedItem(Action action, Map<String, JsonNode> disable, Map<String, JsonNode> enable) {
    static final RemovedItem KEEP = new RemovedItem(Action.KEEP, Map.of(), Map.of());

    public enum Action {
        KEEP,
        DELETE,
        DISABLE
    }

    private record Disabling(
            Map<String, JsonNode> disable, @Nullable Map<String, JsonNode> enable) {}

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static RemovedItem of(JsonNode written) {
        if (written.isObject()) {
            Disabling values = Documents.bind(written, Disabling.class);
            return new RemovedItem(Action.DISABLE, values.disable(), requireNonNullElse(values.enable(), Map.of()));
        }
        return switch (written.asText().toLowerCase(Locale.ROOT)) {
            case "keep" -> KEEP;
            case "delete" -> new RemovedItem(Action.DELETE, Map.of(), Map.of());
            default -> throw Refusal.invalid("must be keep, delete or {disable: {FIELD: VALUE}}");
        };
    }
}
