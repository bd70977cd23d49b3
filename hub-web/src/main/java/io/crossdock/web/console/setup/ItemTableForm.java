package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.beside;
import static io.crossdock.web.console.controls.Member.card;
import static io.crossdock.web.console.controls.Member.fold;
import static io.crossdock.web.console.controls.Member.setting;

import io.crossdock.web.console.controls.Cases;
import io.crossdock.web.console.controls.Control;
import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Member;
import io.crossdock.web.console.controls.Rows;
import io.crossdock.web.console.controls.Shaped;
import io.crossdock.web.console.controls.Spot;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

final class ItemTableForm {
    private static final Control FIELD = Shaped.shorthand(
            "type",
            Group.columns(
                    setting(
                            "type",
                            "Type",
                            Input.requiredChoice(
                                            "text",
                                            "Text",
                                            "identifier",
                                            "Identifier",
                                            "number",
                                            "Number",
                                            "date",
                                            "Date",
                                            "select",
                                            "One option",
                                            "multiselect",
                                            "Several options")
                                    .leading()),
                    setting("options", "Options", Input.lines("One a line")).onlyIf(typeIs("select", "multiselect")),
                    setting("unique", "Unique", Input.flag()).onlyIf(typeIs("identifier")),
                    setting("archived", "Archived", Input.flag()).onlyIf(typeIs("identifier"))));

    private static final Rows SCREENS = Rows.cards(
            "screen",
            "Name of the screen",
            Input.line("offer"),
            Group.of(
                    setting("see", "The supplier sees", fields("Every field")),
                    setting("send", "And may suggest changes to", fields("All that it sees"))));

    private static final Group COLLECT = Group.of(
            beside(
                    setting(
                            "exist",
                            "Changes to an item that you have",
                            Input.requiredChoice(
                                    "suggest", "Go to your inbox for review", "update", "Are applied at once")),
                    setting(
                            "missing",
                            "An item that you lack",
                            Input.choice("create", "Is created", "reject", "Is rejected"))),
            setting(
                    "matching",
                    "",
                    Group.of(
                            beside(
                                    setting("first", "Match items by", Input.firstOf(ItemTableForm::identifiers)),
                                    identifier("second", "Or else by")),
                            fold(
                                    "Further identifiers to match by",
                                    beside(
                                            identifier("third", "Third"),
                                            identifier("fourth", "Fourth"),
                                            identifier("fifth", "Fifth"))))),
            setting("handleDeletedValues", "Clear a value that the supplier has deleted", Input.flag()),
            setting(
                    "when",
                    "Collect",
                    Cases.of(
                            Cases.word("published", "After each send"),
                            Cases.object("scheduled", "On a schedule", Parts.SCHEDULE),
                            Cases.word("manual", "By hand"))));

    static final Group FORM = Group.of(
            card(
                    "Item table",
                    Parts.DESCRIPTION,
                    setting("fields", "Fields", Rows.pairs("field", "Name", Input.line(""), "", FIELD))
                            .hint(
                                    "Every item has the first identifier, such as an EAN, and no two share it. A field under a new name is a new field."),
                    fold(
                            "Partitions and quota",
                            beside(
                                    setting("partitions", "Partitions", Input.lines("default"))
                                            .hint("One a line, such as ACTIVES and ARCHIVE"),
                                    setting("quota", "Most items for each account", Input.number("No limit"))))),
            card(
                            "Suppliers",
                            setting(
                                    "sharedWith",
                                    "",
                                    Rows.cards("supplier", "The supplier's account", Input.line(""), SCREENS)))
                    .hint(
                            "Each keeps items of its own, and sends them as suggestions. It never sees yours. Without a screen it has every field."),
            card(
                    "Suggestions",
                    setting(
                            "collect",
                            "What suppliers send is matched to your items",
                            Cases.of(
                                    Cases.word("asked", "When you ask for it in the inbox"),
                                    Cases.object("rule", "By a standing rule", COLLECT))),
                    setting(
                            "retention",
                            "How long the past is kept",
                            Group.folded(beside(
                                    Parts.duration("suggestions", "Settled suggestions", "90d"),
                                    Parts.duration("history", "The history of items", "730d"))))));

    private ItemTableForm() {}

    private static Predicate<Spot> typeIs(String... types) {
        return field -> List.of(types).contains(field.at("type").text());
    }

    /** Ticking none must not mean all. */
    private static Cases fields(String all) {
        return Cases.of(
                Cases.word("all", all),
                new Cases.Case(
                        "some",
                        "The first identifier, and those that are ticked",
                        value -> value.isArray() || value.isTextual(),
                        Input.someOf(spot -> Rows.namesIn(spot.top("fields")))));
    }

    private static Member identifier(String key, String label) {
        return setting(key, label, Input.oneOf("None", ItemTableForm::identifiers));
    }

    private static Stream<String> identifiers(Spot spot) {
        return Rows.of(spot.top("fields")).stream()
                .filter(row -> typeIs("identifier").test(row.at("v")))
                .map(row -> row.at("k").text());
    }
}
