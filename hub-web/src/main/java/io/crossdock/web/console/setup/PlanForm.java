package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.beside;
import static io.crossdock.web.console.controls.Member.fold;
import static io.crossdock.web.console.controls.Member.setting;
import static io.crossdock.web.console.setup.Parts.connectionIs;

import io.crossdock.drafting.References;
import io.crossdock.web.console.Choice;
import io.crossdock.web.console.controls.Cases;
import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Member;
import io.crossdock.web.console.controls.Notation;
import io.crossdock.web.console.controls.Note;
import io.crossdock.web.console.controls.Rows;
import io.crossdock.web.console.controls.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** One plan of a subscription. It offers what the chosen connection can follow. */
final class PlanForm {
    /** Deeper tables keep their settings, which YAML can change. */
    static final int NESTING = 3;

    private static final Predicate<Spot> HAS_TARGET =
            spot -> !spot.top("connection").text().isEmpty();
    private static final Rows MAP =
            Rows.pairs("field", "Field in the target", Input.line(""), "Value", Input.code("round(price * 1.2, 2)"));
    private static final Rows VALUES = Rows.pairs(
            "value", "Field", Input.line("active"), "Value", Input.of(Input.Widget.CODE, Notation.LITERAL, "false"));

    private static final Cases REMOVED = Cases.of(
            Cases.word("keep", "Leave it in the target"),
            Cases.word("delete", "Delete it there"),
            Cases.object(
                    "disabled",
                    "Disable it there",
                    Group.of(
                            setting("disable", "By setting", VALUES),
                            setting("enable", "And when it returns", VALUES)
                                    .hint("Needed only for a field that is neither sent nor true or false."))));

    static final Group FORM = Group.of(
            beside(
                    setting("table", "Table", Parts.TABLE),
                    setting(
                                    "topic",
                                    "Of the topic",
                                    Input.oneOf("Whichever has it", spot -> Rows.namesIn(spot.top("topics"))))
                            .onlyIf(spot -> !spot.top("topics").texts().isEmpty()),
                    setting("into", "Into", Input.code(""))
                            .hint("A database table, a queue, or a file such as products.xlsx")
                            .onlyIf(connectionIs("jdbc", "jms", "folder", "sftp"))),
            setting("createTable", "Create the table if it is missing", Input.flag())
                    .onlyIf(connectionIs("jdbc")),
            Note.FIELDS.member(),
            setting("condition", "Only records where", Input.code("price > 0 && title != 'test'"))
                    .hint("Empty sends every record."),
            setting(
                            "map",
                            "What is sent",
                            MAP.seededWith(spot -> Parts.fields(spot)
                                    .map(field -> new Choice(References.to(field), field))
                                    .toList()))
                    .hint("Without any row, every field goes under its own name."),
            Note.PREVIEW.member(),
            setting("request", "", RequestForm.REQUEST).onlyIf(connectionIs("http", "jms")),
            setting("response", "The service's reply", RequestForm.RESPONSE).onlyIf(connectionIs("http")),
            fold(
                            "New, changed and removed records",
                            beside(
                                    setting(
                                            "newItem",
                                            "A record that the target lacks",
                                            Input.choice("insert", "Is added", "skip", "Is skipped")),
                                    setting(
                                            "send",
                                            "A record that has not changed",
                                            Input.choice(
                                                    "",
                                                    "As usual for this target",
                                                    "changes",
                                                    "Is left out",
                                                    "always",
                                                    "Is sent again")),
                                    setting(
                                                    "mode",
                                                    "The target's table",
                                                    Input.choice(
                                                            "upsert",
                                                            "Is updated",
                                                            "append",
                                                            "Is only added to",
                                                            "replace",
                                                            "Is replaced whole"))
                                            .onlyIf(connectionIs("jdbc"))),
                            setting("removedItem", "When a record drops out", REMOVED),
                            beside(
                                    setting(
                                                    "existingItem",
                                                    "The target knows a record by",
                                                    Input.lines("The table's key"))
                                            .hint("Its fields, one a line"),
                                    setting("counterpart", "Column with the target's own id", Input.code(""))
                                            .onlyIf(connectionIs("jdbc"))))
                    .onlyIf(HAS_TARGET),
            fold("Nested tables", children(NESTING))
                    .onlyIf(HAS_TARGET.and(spot -> Parts.tables(spot).size() > 1)),
            fold(
                    "Name",
                    setting("name", "Name of the plan", Input.line("Its table's"))
                            .hint("How traces and other plans know it")));

    private PlanForm() {}

    private static Member children(int depth) {
        List<Member> members = new ArrayList<>(List.of(
                setting("as", "Goes under the name", Input.line("Its own")), setting("map", "What is sent", MAP)));
        if (depth > 1) {
            members.add(children(depth - 1));
        }
        return setting(
                "children",
                "",
                Rows.cards("nested table", "Table", Parts.table("Choose…"), new Group(Group.Look.PLAIN, members)));
    }
}
