package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A value that takes one of several forms. The first is the hub's default. */
public record Cases(List<Case> cases) implements Control {
    /** @param control null for a case that is only a word */
    public record Case(
            String word,
            String label,
            Predicate<JsonNode> matches,
            @Nullable Control control) {}

    public static Cases of(Case... cases) {
        return new Cases(List.of(cases));
    }

    public static Case word(String word, String label) {
        return new Case(word, label, value -> value.asText().equalsIgnoreCase(word), null);
    }

    /** The case of a value that is an object. */
    public static Case object(String word, String label, Control control) {
        return new Case(word, label, JsonNode::isObject, control);
    }

    public Case chosen(Spot spot) {
        return cases.stream()
                .filter(each -> each.word().equals(spot.text()))
                .findFirst()
                .orElse(cases.get(0));
    }

    public static Spot inner(Spot spot, Case chosen) {
        return spot.at(chosen.word());
    }

    @Override
    public void fill(JsonNode value, Spot spot) {
        Case matching = caseOf(value);
        spot.set(List.of(matching.word()));
        if (matching.control() != null) {
            matching.control().fill(value, inner(spot, matching));
        }
    }

    @Override
    public JsonNode read(JsonNode original, Spot spot, String path) {
        spot.answersFor(path);
        Case chosen = chosen(spot);
        boolean same = chosen.word().equals(caseOf(original).word());
        Control control = chosen.control();
        if (control != null) {
            JsonNode value = control.read(same ? original : Control.none(), inner(spot, chosen), path);
            return value.isMissingNode() ? control.blank() : value;
        }
        if (same) {
            return original;
        }
        return isSet(spot) ? TextNode.valueOf(chosen.word()) : Control.none();
    }

    @Override
    public boolean isSet(Spot spot) {
        return !chosen(spot).word().equals(cases.get(0).word());
    }

    @Override
    public void press(Spot spot, String button) {
        Case chosen = chosen(spot);
        if (chosen.control() != null) {
            chosen.control().press(inner(spot, chosen), button);
        }
    }

    private Case caseOf(JsonNode value) {
        return cases.stream()
                .filter(each -> each.matches().test(value))
                .findFirst()
                .orElse(cases.get(0));
    }
}
