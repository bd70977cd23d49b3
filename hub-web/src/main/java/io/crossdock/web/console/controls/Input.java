package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Json;
import io.crossdock.web.console.Choice;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One field.
 *
 * @param preset a placeholder or, for a select, what it shows while nothing is given
 * @param offered the choices of a select or of checkboxes, or the suggestions of a line
 */
public record Input(Widget widget, Notation notation, String preset, Function<Spot, List<Choice>> offered)
        implements Control {
    public enum Widget {
        LINE,
        /** A line in a fixed-width font, such as an expression. */
        CODE,
        AREA,
        ZONE,
        CHECKBOX,
        CHECKBOXES,
        /** Its preset is the hub's default, and so need not be written. */
        SELECT,
        /** Its preset is written, since the hub has no default. */
        REQUIRED_SELECT,
        /** A select on which other fields depend. */
        LEADING_SELECT;

        public boolean isSelect() {
            return this == SELECT || this == REQUIRED_SELECT || this == LEADING_SELECT;
        }
    }

    public static Input line(String placeholder) {
        return of(Widget.LINE, Notation.TEXT, placeholder);
    }

    public static Input code(String placeholder) {
        return of(Widget.CODE, Notation.TEXT, placeholder);
    }

    public static Input number(String placeholder) {
        return of(Widget.LINE, Notation.NUMBER, placeholder);
    }

    public static Input lines(String placeholder) {
        return of(Widget.AREA, Notation.LINES, placeholder);
    }

    public static Input flag() {
        return of(Widget.CHECKBOX, Notation.FLAG, "");
    }

    /** From pairs of a value and its label. The first is the hub's default. */
    public static Input choice(String... pairs) {
        return new Input(Widget.SELECT, Notation.TEXT, pairs[0], spot -> Input.pairs(pairs));
    }

    public static Input requiredChoice(String... pairs) {
        return new Input(Widget.REQUIRED_SELECT, Notation.TEXT, pairs[0], spot -> Input.pairs(pairs));
    }

    /** @param nothing the label of choosing none */
    public static Input oneOf(String nothing, Function<Spot, Stream<String>> names) {
        return new Input(
                Widget.LEADING_SELECT,
                Notation.TEXT,
                "",
                spot -> Stream.concat(Stream.of(new Choice("", nothing)), Input.named(names.apply(spot)).stream())
                        .toList());
    }

    public static Input someOf(Function<Spot, Stream<String>> names) {
        return new Input(Widget.CHECKBOXES, Notation.PICKS, "", spot -> Input.named(names.apply(spot)));
    }

    /** Starts with the first of the names. */
    public static Input firstOf(Function<Spot, Stream<String>> names) {
        return new Input(Widget.LEADING_SELECT, Notation.TEXT, "", spot -> named(names.apply(spot)));
    }

    public static List<Choice> named(Stream<String> values) {
        return Choice.of(values.distinct().toList());
    }

    /** From pairs of a value and its label. */
    public static List<Choice> pairs(String... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> new Choice(pairs[2 * i], pairs[2 * i + 1]))
                .toList();
    }

    public static Input of(Widget widget, Notation notation, String placeholder) {
        return new Input(widget, notation, placeholder, spot -> List.of());
    }

    /** The same select, on which other fields depend. */
    public Input leading() {
        return new Input(Widget.LEADING_SELECT, notation, preset, offered);
    }

    public Input suggesting(Function<Spot, List<Choice>> suggestions) {
        return new Input(widget, notation, preset, suggestions);
    }

    /** With whatever is chosen though it is not on offer, which would otherwise be lost. */
    public List<Choice> options(Spot spot) {
        List<Choice> options = offered.apply(spot);
        Stream<String> strays = spot.texts().stream()
                .filter(chosen ->
                        options.stream().noneMatch(option -> option.value().equals(chosen)));
        return Stream.concat(options.stream(), Input.named(strays).stream()).toList();
    }

    @Override
    public void fill(JsonNode value, Spot spot) {
        spot.set(
                widget == Widget.LEADING_SELECT && value.isMissingNode()
                        ? offered.apply(spot).stream()
                                .limit(1)
                                .map(Choice::value)
                                .toList()
                        : written(value, spot));
    }

    @Override
    public JsonNode read(JsonNode original, Spot spot, String path) {
        spot.answersFor(path);
        List<String> typed = spot.texts();
        boolean hidden = widget.isSelect() && typed.isEmpty();
        boolean untouched = Set.copyOf(typed).equals(Set.copyOf(written(original, spot)));
        boolean needed = widget == Widget.REQUIRED_SELECT && original.isMissingNode();
        return hidden || (untouched && !needed) ? original : notation.parse(typed);
    }

    @Override
    public boolean isSet(Spot spot) {
        return !spot.text().isEmpty() && !(widget.isSelect() && spot.text().equals(preset));
    }

    @Override
    public JsonNode blank() {
        return notation == Notation.PICKS ? Json.MAPPER.createArrayNode() : TextNode.valueOf("");
    }

    private List<String> written(JsonNode value, Spot spot) {
        List<String> texts = notation.write(value).stream()
                .map(text -> text.replace("\r\n", "\n").replace('\r', '\n'))
                .toList();
        if (!widget.isSelect() || widget == Widget.LEADING_SELECT) {
            return texts;
        }
        // The hub takes its own words in any case.
        String word = texts.get(0).isEmpty() ? preset : texts.get(0);
        return List.of(offered.apply(spot).stream()
                .map(Choice::value)
                .filter(word::equalsIgnoreCase)
                .findFirst()
                .orElse(word));
    }
}
