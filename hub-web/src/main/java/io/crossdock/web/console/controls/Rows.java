package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Json;
import io.crossdock.platform.Texts;
import io.crossdock.web.console.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list, or an object whose keys the user names. Its own field holds the ids of its rows. A number is the row's place in the
 * original, so that a row that is moved or renamed takes its other settings along.
 *
 * @param noun what one row is, in lower case
 * @param name null for a list
 * @param seeds names for which one button adds a row each
 */
public record Rows(Look look, String noun, @Nullable Member name, Member value, Function<Spot, List<Choice>> seeds)
        implements Control {
    public enum Look {
        LINES,
        CARDS
    }

    public static Rows listed(String noun, Control row) {
        return new Rows(Look.CARDS, noun, null, Member.setting("v", "", row), spot -> List.of());
    }

    public static Rows cards(String noun, String nameLabel, Input name, Control row) {
        return new Rows(
                Look.CARDS,
                noun,
                Member.setting("k", nameLabel, name),
                Member.setting("v", "", row),
                spot -> List.of());
    }

    public static Rows pairs(String noun, String nameLabel, Input name, String valueLabel, Control value) {
        return new Rows(
                Look.LINES,
                noun,
                Member.setting("k", nameLabel, name),
                Member.setting("v", valueLabel, value),
                spot -> List.of());
    }

    /** @param rows each with a name as its label */
    public Rows seededWith(Function<Spot, List<Choice>> rows) {
        return new Rows(look, noun, name, value, rows);
    }

    public static List<Spot> of(Spot spot) {
        return spot.texts().stream().map(spot::at).toList();
    }

    /** The names that have been typed. */
    public static Stream<String> namesIn(Spot spot) {
        return of(spot).stream().map(row -> row.at("k").text().strip()).filter(typed -> !typed.isEmpty());
    }

    @Override
    public void fill(JsonNode given, Spot spot) {
        List<Map.Entry<String, JsonNode>> entries = entriesOf(given);
        spot.set(IntStream.range(0, entries.size()).mapToObj(Integer::toString).toList());
        for (int i = 0; i < entries.size(); i++) {
            fillRow(spot.at(Integer.toString(i)), entries.get(i));
        }
    }

    @Override
    public JsonNode read(JsonNode original, Spot spot, String path) {
        spot.answersFor(path);
        List<Map.Entry<String, JsonNode>> entries = entriesOf(original);
        ArrayNode list = Json.MAPPER.createArrayNode();
        ObjectNode named = Json.MAPPER.createObjectNode();
        for (String id : spot.texts()) {
            Spot row = spot.at(id);
            Map.Entry<String, JsonNode> was = Texts.asId(id)
                    .filter(place -> place < entries.size())
                    .map(place -> entries.get(place.intValue()))
                    .orElse(Map.entry("", Control.none()));
            if (name == null) {
                list.add(readValue(was.getValue(), row, path + "[" + list.size() + "]"));
            } else {
                readNamed(name, was, row, path, named);
            }
        }
        if (list.size() == 1 && original.isObject()) {
            return list.get(0);
        }
        JsonNode result = name == null ? list : named;
        if (result.isEmpty()) {
            return entries.isEmpty() ? original : Control.none();
        }
        return result;
    }

    @Override
    public boolean isSet(Spot spot) {
        return !spot.texts().isEmpty();
    }

    @Override
    public void press(Spot spot, String button) {
        List<String> ids = new ArrayList<>(spot.texts());
        if (button.equals("add " + spot.name())) {
            Spot row = add(spot, Map.entry("", Control.none()));
            spot.sheet().touch(row.at(name == null ? "v" : "k").name());
        } else if (button.equals("seed " + spot.name())) {
            seeds.apply(spot).forEach(seed -> add(spot, Map.entry(seed.label(), TextNode.valueOf(seed.value()))));
        }
        for (int i = 0; i < ids.size(); i++) {
            Spot row = spot.at(ids.get(i));
            if (button.equals("remove " + row.name())) {
                spot.texts().remove(i);
                spot.sheet().touch(spot.name());
            } else if (button.equals("raise " + row.name()) && i > 0) {
                Collections.swap(spot.texts(), i, i - 1);
            } else {
                value.control().press(value.in(row), button);
            }
        }
    }

    @Override
    public JsonNode blank() {
        return name == null ? Json.MAPPER.createArrayNode() : Json.MAPPER.createObjectNode();
    }

    private Spot add(Spot spot, Map.Entry<String, JsonNode> entry) {
        int number = spot.texts().size();
        while (spot.texts().contains("n" + number)) {
            number++;
        }
        spot.texts().add("n" + number);
        Spot row = spot.at("n" + number);
        fillRow(row, entry);
        return row;
    }

    private void fillRow(Spot row, Map.Entry<String, JsonNode> entry) {
        if (name != null) {
            name.control().fill(TextNode.valueOf(entry.getKey()), name.in(row));
        }
        value.control().fill(entry.getValue(), value.in(row));
    }

    private void readNamed(Member naming, Map.Entry<String, JsonNode> was, Spot row, String path, ObjectNode result) {
        Spot nameSpot = naming.in(row);
        String key = naming.control()
                .read(TextNode.valueOf(was.getKey()), nameSpot, "")
                .asText();
        if (key.isEmpty() && (was.getValue().isMissingNode() || !was.getKey().isEmpty())) {
            if (value.control().isSet(value.in(row)) || !was.getValue().isMissingNode()) {
                nameSpot.fail("Give this, or remove the " + noun);
            }
        } else if (result.has(key)) {
            nameSpot.fail("This is there twice");
        } else {
            result.set(key, readValue(was.getValue(), row, path + "." + key));
        }
    }

    private JsonNode readValue(JsonNode original, Spot row, String path) {
        JsonNode read = value.control().read(original, value.in(row), path);
        return read.isMissingNode() ? value.control().blank() : read;
    }

    private List<Map.Entry<String, JsonNode>> entriesOf(JsonNode given) {
        if (name != null) {
            return List.copyOf(given.properties());
        }
        // The hub takes one object for a list of one.
        return (given.isObject() ? Stream.of(given) : given.valueStream())
                .map(row -> Map.entry("", row))
                .toList();
    }
}
