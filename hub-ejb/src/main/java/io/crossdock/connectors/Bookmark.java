package io.crossdock.connectors;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Json;
import java.util.Optional;

/**
 * A source's position as it is stored.
 *
 * @param owner what the position is a position in. When a definition is edited to read something else, it starts anew.
 */
public record Bookmark(String owner, JsonNode state) {
    public static <T> Optional<T> read(Fetch fetch, String owner, Class<T> type) {
        return Optional.ofNullable(fetch.position())
                .map(stored -> Json.read(stored, Bookmark.class))
                .filter(bookmark -> bookmark.owner().equals(owner))
                .map(bookmark -> Json.MAPPER.convertValue(bookmark.state(), type));
    }

    public static String write(String owner, Record state) {
        return Json.write(new Bookmark(owner, Json.MAPPER.valueToTree(state)));
    }
}
