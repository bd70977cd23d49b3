package io.crossdock.records.paths;

import com.fasterxml.jackson.databind.JsonNode;
import com.jayway.jsonpath.Configuration;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.PathNotFoundException;
import com.jayway.jsonpath.spi.json.JacksonJsonNodeJsonProvider;
import com.jayway.jsonpath.spi.mapper.JacksonMappingProvider;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import java.util.List;

/** A JSONPath. Its {@code $} is the place that it is applied to. */
final class DollarPath implements Path<JsonNode> {
    private static final Configuration TREES = Configuration.builder()
            .jsonProvider(new JacksonJsonNodeJsonProvider(Json.MAPPER))
            .mappingProvider(new JacksonMappingProvider(Json.MAPPER))
            .build();

    private final String text;
    private final JsonPath compiled;

    DollarPath(String text) {
        this.text = text;
        try {
            compiled = JsonPath.compile(text);
        } catch (RuntimeException e) { // The library's parser also runs off the end of a text.
            throw Refusal.invalid("'" + text + "' is not a JSONPath: " + e.getMessage());
        }
    }

    @Override
    public List<JsonNode> select(JsonNode from) {
        try {
            Object read = compiled.read(from, TREES);
            JsonNode found = read instanceof JsonNode node ? node : Json.MAPPER.valueToTree(read);
            return compiled.isDefinite() ? List.of(found) : JPath.items(found);
        } catch (PathNotFoundException nothing) {
            return List.of();
        } catch (RuntimeException e) {
            throw Refusal.invalid("'" + text + "' cannot be applied: " + e.getMessage());
        }
    }

    @Override
    public boolean isAbsolute() {
        return false;
    }
}
