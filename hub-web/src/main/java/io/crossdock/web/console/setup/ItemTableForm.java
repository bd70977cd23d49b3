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
                                    "Several options")),
                    setting("options", "Options", Input.lines("One a line")),
                    setting("unique", "Unique", Input.flag()),
                    setting("archived", "Archived", Input.flag())));

    private static final Input FIELDS = Input.someOf(spot -> Rows.namesIn(spot.top("fields")));

    private static final Rows SCREENS = Rows.cards(
            "screen",
            "Name of the screen",
            Input.line("offer"),
            Group.of(
                    setting("see", "The supplier sees", FIELDS).hint("With none ticked, every field."),
                    setting("send", "And may suggest changes to", FIELDS).hint("With none ticked, all that it sees.")));

    private static final Group COLLECT = Group.of(
            beside(
                    setting(
                            "exist",
                            "Changes to an item that you have",
                            Input.choice(
                                    "",
                                    "Wait until you collect them",
                                    "suggest",
                                    "Go to your inbox for review",
                                    "update",
                                    "Are applied at once")),
                    setting(
                            "missing",
                            "An item that you lack",
                            Input.choice("create", "Is created", "reject", "Is rejected"))),
            setting(
                    "matching",
                    "",
                    Group.of(
                            beside(identifier("first", "Match items by"), identifier("second", "Or else by")),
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
            card("Suggestions", setting("collect", "", COLLECT)));

    private ItemTableForm() {}

    private static Member identifier(String key, String label) {
        return setting(
                key,
                label,
                Input.oneOf(
                        "None",
                        spot -> Rows.of(spot.top("fields")).stream()
                                .filter(row -> row.at("v").at("type").text().equals("identifier"))
                                .map(row -> row.at("k").text())));
    }
}
