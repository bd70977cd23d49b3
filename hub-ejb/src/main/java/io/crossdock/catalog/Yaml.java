package io.crossdock.catalog;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Definitions as YAML. */
public final class Yaml {
    private static final YAMLFactory FACTORY = YAMLFactory.builder()
            .enable(com.fasterxml.jackson.core.StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS, YAMLParser.Feature.EMPTY_STRING_AS_NULL)
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .build();

    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,99})(\\.\\d{1,99})?");

    private Yaml() {}

    public static JsonNode parse(byte[] yaml) {
        try (YAMLParser parser = FACTORY.createParser(yaml)) {
            JsonNode document = parser.nextToken() == null ? MissingNode.getInstance() : read(parser);
            while (parser.nextToken() != null) {
                if (!read(parser).isNull()) {
                    throw new JsonParseException(parser, "a second document follows; send one at a time");
                }
            }
            return document;
        } catch (IOException e) {
            throw Documents.unreadable("YAML", e);
        }
    }

    public static String write(JsonNode document) {
        try {
            return Json.MAPPER.writer().with(FACTORY).writeValueAsString(document);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Jackson's own tree would take an alias for its name, and the code 010 for the number 8. */
    private static JsonNode read(YAMLParser parser) throws IOException {
        if (parser.isCurrentAlias()) {
            throw new JsonParseException(
                    parser, "the hub reads no aliases; write the value out, or put it in quotes if it starts with '*'");
        }
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = Json.MAPPER.createObjectNode();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    String key = parser.currentName();
                    parser.nextToken();
                    object.set(key, read(parser));
                }
                return object;
            }
            case START_ARRAY -> {
                ArrayNode array = Json.MAPPER.createArrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(read(parser));
                }
                return array;
            }
            case VALUE_NULL -> {
                return NullNode.getInstance();
            }
            case VALUE_TRUE, VALUE_FALSE -> {
                return BooleanNode.valueOf(parser.getBooleanValue());
            }
            default -> {
                String text = parser.getText();
                return parser.currentToken().isNumeric()
                                && PLAIN_NUMBER.matcher(text).matches()
                        ? Json.read(text, JsonNode.class)
                        : TextNode.valueOf(text);
            }
        }
    }
}
