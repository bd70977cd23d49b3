package io.crossdock.jobs.program;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import io.crossdock.platform.Problems;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value that a job asks for. */
public record UserInput(
        String key,
        @Nullable String title,
        @Nullable String description,
        Type type,
        boolean required,
        @JsonProperty("default") @Nullable JsonNode fallback,
        List<String> options) {
    /** What a pre- or post-process is given, which need not be declared. */
    static final Set<String> OF_WORKFLOWS =
            Set.of("DXEventId", "DXAttempt", "DXPublicationName", "DXSubscriptionName", "DXAttributes");

    public enum Type {
        TEXT("text"),
        NUMBER("a number"),
        BOOLEAN("true or false"),
        DATE("a date, such as 2026-12-31"),
        SELECT("one of the input's options"),
        FILE("a link to a file"),
        JSON("JSON");

        private final String words;

        Type(String words) {
            this.words = words;
        }
    }

    public UserInput {
        type = requireNonNullElse(type, Type.TEXT);
        options = requireNonNullElse(options, List.of());
    }

    JsonNode accept(JsonNode given, Problems problems) {
        JsonNode value =
                given.isMissingNode() || given.isNull() ? requireNonNullElse(fallback, NullNode.getInstance()) : given;
        if (required && (value.isNull() || (value.isTextual() && value.asText().isBlank()))) {
            problems.add("is required");
        } else if (!value.isNull() && !fits(value)) {
            problems.add("must be " + type.words);
        }
        return value;
    }

    private boolean fits(JsonNode value) {
        return switch (type) {
            case TEXT -> value.isTextual();
            case NUMBER -> value.isNumber();
            case BOOLEAN -> value.isBoolean();
            case DATE -> isDate(value.asText());
            case SELECT -> value.isTextual() && options.contains(value.asText());
            case FILE ->
                (value.isObject() ? value.path("url") : value).asText().matches("(https?://[^/]+)?/files/\\w+");
            case JSON -> true;
        };
    }

    private static boolean isDate(String text) {
        try {
            return LocalDate.parse(text).toString().equals(text);
        } catch (DateTimeParseException e) {
            return false;
        }
    }
}
