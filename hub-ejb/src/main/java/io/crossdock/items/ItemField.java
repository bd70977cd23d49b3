package io.crossdock.items;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.crossdock.platform.Json;
import io.crossdock.records.values.BadValue;
import io.crossdock.records.values.ColumnReader;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A field of an item table. Its values are canonical text, and the empty text stands for none.
 *
 * @param slot its place among an item's values, from 0
 * @param column for an identifier, which of the five indexed columns holds it; otherwise 0
 */
public record ItemField(
        int slot, String key, ItemType type, int column, boolean unique, boolean archived, List<String> options) {
    static final String SEPARATOR = "|";
    private static final int LONGEST_IDENTIFIER = 255;
    private static final CharMatcher SPACES = CharMatcher.whitespace();

    @JsonIgnore
    public boolean isIdentifier() {
        return column > 0;
    }

    @JsonIgnore
    public boolean isFirst() {
        return column == 1;
    }

    static String bare(String text) {
        return SPACES.trimFrom(text);
    }

    /** An identifier or option in the form that compares. */
    static String folded(String text) {
        String bare = bare(text);
        return (CharMatcher.ascii().matchesAllOf(bare)
                        ? bare
                        : Normalizer.normalize(bare, Normalizer.Form.NFC).toUpperCase(Locale.ROOT))
                .toLowerCase(Locale.ROOT);
    }

    /** The value that a text stands for. */
    public String read(String text) {
        if (text.indexOf('\0') >= 0) {
            throw invalid("a value cannot hold the character U+0000");
        }
        try {
            return switch (type) {
                case TEXT -> text;
                case IDENTIFIER -> identifier(bare(text));
                case NUMBER, DATE -> requireNonNullElse(ColumnReader.canonical(type.recordType(), text), "");
                case SELECT -> text.isBlank() ? "" : option(text);
                case MULTISELECT -> selection(parts(text));
            };
        } catch (BadValue e) {
            throw invalid(e.getMessage());
        }
    }

    String read(JsonNode given) {
        if (given.isArray()
                && type == ItemType.MULTISELECT
                && given.valueStream().allMatch(JsonNode::isTextual)) {
            return selection(given.valueStream().map(JsonNode::asText).toList());
        }
        if (given.isContainerNode()) {
            throw invalid(type == ItemType.MULTISELECT ? "it takes a list of options" : "it takes a single value");
        }
        if (given.isNull() || given.isMissingNode()) {
            return "";
        }
        // Half of a surrogate pair would be stored as a question mark.
        if (!UTF_8.newEncoder().canEncode(given.asText())) {
            throw invalid("the text is not valid Unicode");
        }
        return read(given.asText());
    }

    public JsonNode toJson(@Nullable String value) {
        if (value == null || value.isEmpty()) {
            return NullNode.getInstance();
        }
        return switch (type) {
            case NUMBER -> DecimalNode.valueOf(new BigDecimal(value));
            case MULTISELECT -> Json.MAPPER.valueToTree(parts(value));
            case IDENTIFIER, TEXT, DATE, SELECT -> TextNode.valueOf(value);
        };
    }

    /** Whether two values mean the same, however they are spelled. */
    public boolean agree(String one, String other) {
        if (one.equals(other) || one.isEmpty() || other.isEmpty()) {
            return one.equals(other);
        }
        return switch (type) {
            case IDENTIFIER -> folded(one).equals(folded(other));
            case NUMBER -> new BigDecimal(one).compareTo(new BigDecimal(other)) == 0;
            case MULTISELECT -> Set.copyOf(parts(one)).equals(Set.copyOf(parts(other)));
            case TEXT, DATE, SELECT -> false;
        };
    }

    /** Refuses a value that was stored before one of its options was withdrawn. */
    void requireOptions(String value) {
        if (type.hasOptions() && !value.isEmpty()) {
            parts(value).forEach(this::option);
        }
    }

    private static List<String> parts(String text) {
        return Splitter.on(SEPARATOR).trimResults().omitEmptyStrings().splitToList(text);
    }

    private String identifier(String bare) {
        if (bare.length() > LONGEST_IDENTIFIER) {
            throw invalid("an identifier has at most " + LONGEST_IDENTIFIER + " characters");
        }
        return bare;
    }

    private String selection(List<String> chosen) {
        Set<String> known = chosen.stream().map(this::option).collect(Collectors.toSet());
        return options.stream().filter(known::contains).collect(Collectors.joining(SEPARATOR));
    }

    private String option(String text) {
        if (options.contains(text)) {
            return text;
        }
        String wanted = folded(text);
        return options.stream()
                .filter(option -> folded(option).equals(wanted))
                .findFirst()
                .orElseThrow(() -> new BadItem(
                        BadItem.Code.NO_MATCHING_OPTIONS_RECEIVED,
                        "The field " + key + " has no option '" + BadValue.shortened(text) + "'"));
    }

    private BadItem invalid(String reason) {
        return new BadItem(BadItem.Code.INVALID_VALUE, "Field " + key + ": " + reason);
    }
}
