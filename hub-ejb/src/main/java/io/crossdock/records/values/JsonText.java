package io.crossdock.records.values;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.crossdock.platform.Json;
import io.crossdock.records.Kind;
import io.crossdock.records.Node;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;

/** The canonical text of a JSON field: compact, with every number's own digits. */
public final class JsonText {
    private JsonText() {}

    /** Empty unless the text is exactly one JSON value. */
    static Optional<String> compact(String text) {
        try (JsonParser parser = Json.MAPPER.createParser(text)) {
            String compact = written(json -> copyValue(parser, json));
            return parser.nextToken() == null ? Optional.of(compact) : Optional.empty();
        } catch (IOException invalid) {
            return Optional.empty();
        }
    }

    /** An XML element becomes an object, with a list for each repeated name and its own text as {@code #text}.
     *
     * @throws BadValue if it holds a fault
     */
    public static String of(Node node) {
        try {
            return written(json -> write(node, json));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String written(IOConsumer<JsonGenerator> writing) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = Json.MAPPER.createGenerator(text)) {
            writing.accept(json);
        }
        return text.toString();
    }

    private static void copyValue(JsonParser parser, JsonGenerator json) throws IOException {
        do {
            JsonToken token = parser.nextToken();
            if (token != null && token.isNumeric()) {
                json.writeNumber(parser.getText());
            } else {
                json.copyCurrentEvent(parser);
            }
        } while (!parser.getParsingContext().inRoot());
    }

    private static void write(Node node, JsonGenerator json) throws IOException {
        if (node.kind() == Kind.FAULT) {
            throw new BadValue(String.valueOf(node.text()));
        } else if (node.kind() == Kind.LIST) {
            writeList(node.members(), json);
        } else if (node.kind() == Kind.OBJECT || !node.members().isEmpty()) {
            writeObject(node, json);
        } else if (node.kind() == Kind.LITERAL && node.text() != null) {
            json.writeRawValue(node.text());
        } else {
            json.writeString(node.text());
        }
    }

    private static void writeList(List<Node> items, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Node item : items) {
            write(item, json);
        }
        json.writeEndArray();
    }

    private static void writeObject(Node node, JsonGenerator json) throws IOException {
        json.writeStartObject();
        Map<String, List<Node>> byName = node.members().stream()
                .collect(Collectors.groupingBy(Node::name, LinkedHashMap::new, Collectors.toList()));
        for (Map.Entry<String, List<Node>> named : byName.entrySet()) {
            json.writeFieldName(named.getKey());
            if (named.getValue().size() == 1) {
                write(named.getValue().get(0), json);
            } else {
                writeList(named.getValue(), json);
            }
        }
        if (node.text() != null) {
            json.writeStringField("#text", node.text());
        }
        json.writeEndObject();
    }
}
