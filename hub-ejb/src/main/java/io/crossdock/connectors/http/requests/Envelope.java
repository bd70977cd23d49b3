package io.crossdock.connectors.http.requests;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What goes around the records of a request: a document in which {@link #RECORDS} marks their place. */
final class Envelope {
    static final String RECORDS = "{records}";

    private Envelope() {}

    /** A path such as {@code data/items} is short for the objects that it names. */
    static JsonNode of(@Nullable JsonNode written) {
        if (written != null && written.isContainerNode()) {
            return written;
        }
        String path = written == null || written.isNull() ? "" : written.asText();
        JsonNode envelope = TextNode.valueOf(RECORDS);
        for (String name : Lists.reverse(Splitter.on('/').omitEmptyStrings().splitToList(path))) {
            envelope = Json.MAPPER.createObjectNode().set(name, envelope);
        }
        return envelope;
    }

    /** The text before the mark, and the text after it. */
    static List<String> split(String document, String mark) {
        List<String> parts = Splitter.on(mark).splitToList(document);
        if (parts.size() != 2) {
            throw Refusal.invalid("must hold \"" + RECORDS + "\" once, where the records go");
        }
        return parts;
    }
}
