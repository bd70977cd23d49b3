package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.beside;
import static io.crossdock.web.console.controls.Member.card;
import static io.crossdock.web.console.controls.Member.fold;
import static io.crossdock.web.console.controls.Member.setting;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Json;
import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Member;
import io.crossdock.web.console.controls.Rows;
import io.crossdock.web.console.controls.Shaped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A topic. Its form marks the key at each field, and takes an edited name for a rename. */
final class TopicForm {
    private static final String KEY = "key";
    private static final String FORMER_NAME = "was";

    static final Member TYPE = setting(
            "type",
            "Each publication holds",
            Input.choice(
                    "delta", "Changes: records that are missing stay as they were",
                    "full", "Everything: records that are missing have been removed"));

    private static final Group FIELD = Group.columns(
            setting(
                    "type",
                    "Type",
                    Input.requiredChoice(
                            "text",
                            "Text",
                            "integer",
                            "Whole number",
                            "decimal",
                            "Decimal number",
                            "boolean",
                            "Yes or no",
                            "date",
                            "Date",
                            "timestamp",
                            "Date and time",
                            "json",
                            "JSON")),
            setting(KEY, "Key", Input.flag()),
            setting("optional", "Optional", Input.flag()));

    private static final Group TABLE = Group.of(
            setting("fields", "Fields", Rows.pairs("field", "Name", Input.line(""), "", FIELD))
                    .hint("The key is what tells one record from another. A file may lack an optional column."),
            fold(
                    "Parent table, deletes and removed fields",
                    beside(
                            setting(
                                    "parent",
                                    "Belongs to a record of",
                                    Input.oneOf("No other table", spot -> Rows.namesIn(spot.top("tables")))),
                            setting(
                                            "parentKey",
                                            "Fields that hold the parent's key",
                                            Input.lines("The same names as there"))
                                    .hint("One a line")),
                    setting("deletedWhen", "A change is a delete when", Input.code("status == 'deleted'")),
                    setting("removedFields", "Fields that you remove on purpose", Input.lines(""))
                            .hint("One a line. Once a topic holds data, a field goes only if it is named here.")));

    static final Member TABLES = setting(
            "tables",
            "",
            Rows.cards(
                    "table",
                    "Name of the table",
                    Input.line("product"),
                    new Shaped(TABLE, TopicForm::marked, TopicForm::written)));

    static final Group FORM = Group.of(
            card("Topic", Parts.DESCRIPTION, TYPE),
            card("Tables", TABLES).hint("Editing a field's name renames it, and stored records keep their values."),
            card(
                    "Keeping",
                    setting(
                            "retention",
                            "How long data and events are kept",
                            Group.folded(beside(
                                    Parts.duration("data", "Data", "7d"),
                                    Parts.duration("events", "Events", "90d"),
                                    setting(
                                            "unconsumed",
                                            "Data that is still undelivered",
                                            Input.choice("keep", "Stays", "discard", "Is discarded"))))),
                    fold(
                            "Publications that share keys",
                            setting("precedence", "In the order in which they win", Input.lines(""))
                                    .hint("One a line"))));

    private TopicForm() {}

    private static JsonNode marked(JsonNode table) {
        if (!(table.deepCopy() instanceof ObjectNode copy)) {
            return table;
        }
        List<String> key = keyOf(table);
        copy.path("fields").properties().forEach(field -> {
            ObjectNode spec = field.getValue() instanceof ObjectNode object
                    ? object
                    : copy.objectNode().set("type", field.getValue());
            field.setValue(spec.put(FORMER_NAME, field.getKey()));
            if (key.contains(field.getKey())) {
                spec.put(KEY, true);
            }
        });
        // These come from the parent, and have no row to be marked in.
        copy.set(
                "inherited",
                Json.MAPPER.valueToTree(key.stream()
                        .filter(name -> !table.path("fields").has(name))
                        .toList()));
        return copy;
    }

    private static JsonNode written(JsonNode shown) {
        if (!(shown.deepCopy() instanceof ObjectNode table)) {
            return shown;
        }
        List<String> formerKey = keyOf(table);
        Map<String, Integer> ranks = new LinkedHashMap<>();
        table.path("inherited").forEach(name -> ranks.put(name.asText(), formerKey.indexOf(name.asText())));
        table.path("fields").properties().forEach(field -> {
            ObjectNode spec = (ObjectNode) field.getValue();
            String former = spec.path(FORMER_NAME).asText(field.getKey());
            if (spec.has(KEY)) {
                ranks.put(field.getKey(), formerKey.contains(former) ? formerKey.indexOf(former) : formerKey.size());
            }
            spec.remove(List.of(KEY, FORMER_NAME));
            if (!former.equals(field.getKey())) {
                spec.put("renamedFrom", former);
            }
            field.setValue(spec.size() == 1 && spec.has("type") ? spec.path("type") : spec);
        });
        table.remove("inherited");
        if (ranks.isEmpty()) {
            return table.without(KEY);
        }
        return table.set(
                KEY,
                Json.MAPPER.valueToTree(ranks.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .toList()));
    }

    private static List<String> keyOf(JsonNode table) {
        JsonNode key = table.path(KEY);
        return (key.isTextual() ? Stream.of(key) : key.valueStream())
                .map(JsonNode::asText)
                .toList();
    }
}
