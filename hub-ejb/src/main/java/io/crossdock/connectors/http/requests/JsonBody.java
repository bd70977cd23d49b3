package io.crossdock.connectors.http.requests;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.ItemJson;
import io.crossdock.connectors.Request;
import io.crossdock.connectors.Shape;
import io.crossdock.platform.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Records as JSON objects. For one thread only. */
final class JsonBody extends BodyWriter {
    private final ItemJson items;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final JsonGenerator json;

    JsonBody(Shape shape, Request request, Request.Body body) {
        super(around(Envelope.of(request.envelope()), body), ",");
        items = new ItemJson(shape, request.counterpartAs());
        try {
            json = Json.MAPPER.createGenerator(buffer).setRootValueSeparator(null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> around(JsonNode envelope, Request.Body body) {
        List<String> parts = Envelope.split(envelope.toString(), '"' + Envelope.RECORDS + '"');
        return body == Request.Body.LIST ? List.of(parts.get(0) + "[", "]" + parts.get(1)) : parts;
    }

    @Override
    public String mediaType() {
        return "application/json";
    }

    @Override
    byte[] write(Item item) {
        try {
            buffer.reset();
            items.write(item, json);
            json.flush();
            return buffer.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
