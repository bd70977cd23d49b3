package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Refusal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which items are meant.
 *
 * @param field a search without one looks at every field
 * @param criteria the parts of {@code and} and {@code or}
 */
public record Criteria(
        Type type,
        @Nullable Subject field,
        @Nullable JsonNode value,
        boolean caseSensitive,
        @JsonAlias("queries") @Nullable List<Criteria> criteria) {

    public enum Type {
        EQ("eq"),
        IN("in"),
        NOT_IN("notIn"),
        SEARCH("search"),
        GREATER("greater", "gt"),
        GREATER_OR_EQUAL("greaterOrEqual", "gte"),
        LOWER("lower", "lt"),
        LOWER_OR_EQUAL("lowerOrEqual", "lte"),
        AND("and"),
        OR("or");

        private final String word;
        private final String shortWord;

        Type(String word) {
            this(word, word);
        }

        Type(String word, String shortWord) {
            this.word = word;
            this.shortWord = shortWord;
        }

        @JsonCreator
        static Type of(String written) {
            return Stream.of(values())
                    .filter(type -> type.word.equalsIgnoreCase(written) || type.shortWord.equalsIgnoreCase(written))
                    .findFirst()
                    .orElseThrow(() -> Refusal.invalid("must be one of "
                            + Stream.of(values()).map(type -> type.word).collect(Collectors.joining(", "))));
        }

        @JsonValue
        @Override
        public String toString() {
            return word;
        }
    }

    /** A field's key alone stands for one of the target {@code item.fields}. */
    public record Subject(String target, String key) {
        static final String FIELDS = "item.fields";
        static final String METADATA = "item.metadata";

        @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
        public Subject {
            target = requireNonNullElse(target, FIELDS);
        }

        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        public static Subject of(String key) {
            return new Subject(FIELDS, key);
        }
    }

    /** Finds a text in any field. */
    public static Criteria search(String text) {
        return new Criteria(Type.SEARCH, null, TextNode.valueOf(text), false, null);
    }

    /** The values to compare with: a list of them for {@code in} and {@code notIn}, or else one. */
    public List<String> texts() {
        boolean listed = type == Type.IN || type == Type.NOT_IN;
        List<JsonNode> given = value == null
                ? List.of()
                : listed && value.isArray() ? value.valueStream().toList() : List.of(value);
        if (value == null
                || given.stream()
                        .anyMatch(one -> one.isContainerNode()
                                || one.isNull()
                                || one.asText().indexOf('\0') >= 0)) {
            throw Refusal.invalid("The value of '" + type + "' must be "
                    + (listed ? "a list of texts or numbers" : "a text or a number"));
        }
        return given.stream().map(JsonNode::asText).toList();
    }
}
