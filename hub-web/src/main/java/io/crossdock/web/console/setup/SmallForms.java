package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.card;
import static io.crossdock.web.console.controls.Member.setting;

import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Member;
import io.crossdock.web.console.controls.Notation;
import io.crossdock.web.console.controls.Rows;

/** The forms of the definitions that have few settings. */
final class SmallForms {
    private static final Input EXACT = Input.of(Input.Widget.LINE, Notation.EXACT, "");

    static final Group APPLICATION = Group.of(card("Application", Parts.DESCRIPTION));

    static final Group PIPELINE = Group.of(card("Pipeline", Parts.DESCRIPTION));

    static final Group LOOKUP = Group.of(card(
            "Look-up table",
            Parts.DESCRIPTION,
            setting("values", "Translations", Rows.pairs("translation", "From", EXACT, "To", EXACT)),
            setting("otherwise", "Anything else becomes", EXACT)
                    .hint("If this is empty, a record with any other value fails.")));

    static final Group STATUS = Group.of(card(
            "Status",
            Parts.DESCRIPTION,
            setting(
                    "behavesAs",
                    "Behaves as",
                    Input.requiredChoice(
                            "error",
                            "Error",
                            "complete",
                            "Complete",
                            "complete_with_errors",
                            "Complete with errors",
                            "discarded",
                            "Discarded",
                            "pending",
                            "Pending",
                            "processing",
                            "Processing",
                            "held",
                            "Held"))));

    static final Group ITEM_RECORD_SET = Group.of(card(
            "File layout",
            setting(
                    "",
                    "",
                    Parts.recordSet(setting(
                                    "table",
                                    "Item table",
                                    Input.line("")
                                            .suggesting(
                                                    spot -> Input.named(Parts.keys(spot.definitions("itemTables")))))
                            .hint("A table that is shared with you is written OWNER:TABLE.")))));

    static final Group JOB = Group.of(
            card(
                    "Job",
                    Member.beside(
                            setting("pipeline", "Pipeline", Parts.among("pipelines", "Choose…"))
                                    .hint("Runs in one pipeline take turns."),
                            Parts.duration("retention", "Keep its runs for", "90d")),
                    setting("sharedWith", "Accounts that may run it", Input.lines(""))
                            .hint("One a line")),
            card(
                    "Schedule",
                    setting("schedule", "", Parts.SCHEDULE),
                    setting(
                                    "input",
                                    "Inputs of the runs that the hub starts",
                                    Rows.pairs(
                                            "input",
                                            "Input",
                                            Input.line(""),
                                            "Value",
                                            Input.of(Input.Widget.CODE, Notation.LITERAL, "")))
                            .hint("A text that looks like a number goes in double quotes.")));

    private SmallForms() {}
}
