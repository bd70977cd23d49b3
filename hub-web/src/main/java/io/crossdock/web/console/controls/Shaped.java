package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Json;
import java.util.function.UnaryOperator;

/** Edits a value in another form than the one that it is written in. Neither function changes its argument. */
public record Shaped(Control inner, UnaryOperator<JsonNode> toForm, UnaryOperator<JsonNode> fromForm)
        implements Control {
    /** An object that may be written as only the value of one of its keys. */
    public static Shaped shorthand(String key, Group group) {
        return new Shaped(
                group,
                value -> value.isTextual() ? Json.MAPPER.createObjectNode().set(key, value) : value,
                value -> value.size() == 1 && value.has(key) ? value.path(key) : value);
    }

    @Override
    public void fill(JsonNode value, Spot spot) {
        inner.fill(toForm.apply(value), spot);
    }

    @Override
    public JsonNode read(JsonNode original, Spot spot, String path) {
        JsonNode shown = toForm.apply(original);
        JsonNode read = inner.read(shown, spot, path);
        // As text, since the order of keys counts.
        return read.toString().equals(shown.toString()) ? original : fromForm.apply(read);
    }

    @Override
    public boolean isSet(Spot spot) {
        return inner.isSet(spot);
    }

    @Override
    public void press(Spot spot, String button) {
        inner.press(spot, button);
    }

    @Override
    public JsonNode blank() {
        return inner.blank();
    }
}
