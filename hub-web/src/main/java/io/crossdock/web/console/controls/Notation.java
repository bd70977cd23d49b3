package io.crossdock.web.console.controls;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import java.util.List;
import java.util.stream.Stream;

/** How a value is written in a field. What cannot be read is passed on as text, for the hub to say what is wrong. */
public enum Notation {
    TEXT,
    /** Keeps the spaces around it. */
    EXACT,
    NUMBER,
    FLAG,
    /** A list, one element a line. */
    LINES,
    /** A list, one element a checkbox. */
    PICKS,
    /** JSON where the text is JSON, and otherwise that text. */
    LITERAL;

    List<String> write(JsonNode value) {
        if (value.isMissingNode() || (value.isNull() && this != LITERAL)) {
            return this == FLAG || this == PICKS ? List.of() : List.of("");
        }
        List<String> elements = (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(JsonNode::asText)
                .toList();
        return switch (this) {
            case TEXT, EXACT, NUMBER -> List.of(value.asText());
            case FLAG -> value.asBoolean() ? List.of("true") : List.of();
            case LINES -> List.of(String.join("\n", elements));
            case PICKS -> elements;
            case LITERAL ->
                List.of(
                        value.isTextual() && parse(List.of(value.asText())).equals(value)
                                ? value.asText()
                                : value.toString());
        };
    }

    JsonNode parse(List<String> typed) {
        String exact = typed.isEmpty() ? "" : typed.get(0);
        String text = exact.strip();
        if ((this == EXACT ? exact : text).isEmpty()) {
            return Control.none();
        }
        return switch (this) {
            case TEXT -> TextNode.valueOf(text);
            case EXACT -> TextNode.valueOf(exact);
            case NUMBER -> Texts.asId(text).<JsonNode>map(LongNode::valueOf).orElse(TextNode.valueOf(text));
            case FLAG -> BooleanNode.TRUE;
            case LINES ->
                Json.MAPPER.valueToTree(text.lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .toList());
            case PICKS -> Json.MAPPER.valueToTree(typed);
            case LITERAL -> literal(text);
        };
    }

    private static JsonNode literal(String text) {
        try {
            return Documents.parse(text.getBytes(UTF_8));
        } catch (Refusal notJson) {
            return TextNode.valueOf(text);
        }
    }
}
