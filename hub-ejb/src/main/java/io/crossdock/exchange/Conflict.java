package io.crossdock.exchange;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.items.ItemField;
import io.crossdock.items.Values;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Kind;
import java.util.List;
import java.util.stream.Collectors;

/** The owner's item has changed since the collection, in fields that were to be accepted. */
final class Conflict extends Refusal {
    private static final long serialVersionUID = 1L;

    record Field(String field, JsonNode was, JsonNode current, JsonNode suggested) {}

    private record Details(List<Field> conflicts) {}

    private final transient Details details;

    Conflict(Suggestion suggestion, Values current, List<ItemField> fields) {
        super(
                Kind.CONFLICT,
                "The item has changed since this was collected, in "
                        + fields.stream().map(ItemField::key).collect(Collectors.joining(", "))
                        + ". Decline that, or accept with overwrite");
        details = new Details(fields.stream()
                .map(field -> new Field(
                        field.key(),
                        field.toJson(suggestion.was().get(field)),
                        field.toJson(current.get(field)),
                        field.toJson(suggestion.values().get(field))))
                .toList());
    }

    @Override
    public Record details() {
        return details;
    }
}
