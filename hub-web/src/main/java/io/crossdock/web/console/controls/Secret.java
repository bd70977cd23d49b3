package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;

/** A password or key. A saved one is never put into the page, and stays unless another is typed. */
public record Secret(Input.Widget widget) implements Control {
    public static Secret line() {
        return new Secret(Input.Widget.LINE);
    }

    public static Spot kept(Spot spot) {
        return spot.at("kept");
    }

    public static Spot dropped(Spot spot) {
        return spot.at("drop");
    }

    @Override
    public void fill(JsonNode value, Spot spot) {
        kept(spot).set(value.isTextual() ? List.of("true") : List.of());
    }

    @Override
    public JsonNode read(JsonNode original, Spot spot, String path) {
        spot.answersFor(path);
        if (!spot.text().isEmpty()) {
            return TextNode.valueOf(spot.text());
        }
        return dropped(spot).text().isEmpty() ? original : Control.none();
    }

    @Override
    public boolean isSet(Spot spot) {
        return !spot.text().isEmpty() || !kept(spot).text().isEmpty();
    }
}
