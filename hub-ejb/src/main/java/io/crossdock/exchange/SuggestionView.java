package io.crossdock.exchange;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A suggestion as one of its two sides sees it.
 *
 * @param itemId the viewer's own item
 * @param fields what was sent; null for a value that the supplier deleted
 * @param code the log code of its collection
 * @param changes what was put up for review; only the owner gets it, since it shows the owner's values
 */
public record SuggestionView(
        String id,
        SuggestionStatus status,
        String table,
        String supplier,
        String sendingId,
        Instant sentAt,
        String partition,
        @Nullable String itemId,
        String identifier,
        ObjectNode fields,
        @Nullable String code,
        List<String> declinedFields,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<FieldChange> changes,
        List<Comments.Comment> comments) {

    /**
     * @param was the owner's value when it was collected
     * @param alternatives what other suppliers suggest for the same field
     */
    public record FieldChange(
            String field,
            JsonNode was,
            JsonNode current,
            JsonNode suggested,
            @Nullable Decision decision,
            boolean conflict,
            List<Alternative> alternatives) {}

    public record Alternative(String suggestionId, String supplier, JsonNode suggested) {}
}
