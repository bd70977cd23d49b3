package io.crossdock.records.paths;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.records.Upload;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** JSON, with JPath, or JSONPath where a path starts with {@code $}. */
public final class JsonDialect implements Dialect<JsonNode> {
    @Override
    public JsonNode parse(Upload document) throws IOException {
        try {
            return Json.MAPPER.readTree(document.text());
        } catch (JsonProcessingException e) {
            throw Documents.unreadable("JSON", e);
        }
    }

    @Override
    public Path<JsonNode> path(String text) {
        return text.startsWith("$") ? new DollarPath(text) : JPathParser.parse(text);
    }

    /** Among single records a null keeps its place, or those after it would be taken for earlier ones. */
    @Override
    public List<JsonNode> records(List<JsonNode> found) {
        return found.size() > 1 && found.stream().noneMatch(JsonNode::isArray)
                ? found
                : found.stream().flatMap(place -> JPath.items(place).stream()).toList();
    }

    @Override
    public @Nullable String text(JsonNode found) {
        return Scalars.text(found);
    }

    @Override
    public JsonNode value(JsonNode found) {
        return found;
    }

    @Override
    public JsonNode typedValue(JsonNode found) {
        return found;
    }
}
