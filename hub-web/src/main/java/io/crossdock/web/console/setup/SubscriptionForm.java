package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.beside;
import static io.crossdock.web.console.controls.Member.card;
import static io.crossdock.web.console.controls.Member.fold;
import static io.crossdock.web.console.controls.Member.setting;

import io.crossdock.web.console.controls.Cases;
import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Member;
import io.crossdock.web.console.controls.Rows;

final class SubscriptionForm {
    private static final Cases WHEN = Cases.of(
            Cases.word("published", "As soon as something is published"),
            Cases.object("scheduled", "On a schedule", Parts.SCHEDULE),
            Cases.word("manual", "When someone presses Run"),
            Cases.word("pull", "When the application fetches it"));

    static final Group FORM = Group.of(
            card(
                    "Subscription",
                    Parts.DESCRIPTION,
                    Parts.APPLICATION,
                    beside(
                            setting("topic", "Takes the topic", Parts.among("topics", "Choose…")),
                            setting(
                                    "connection",
                                    "Delivers to",
                                    Parts.among("connections", "Nowhere: the application fetches it"))),
                    fold(
                            "Several topics together",
                            setting(
                                    "topics",
                                    "In place of the one above",
                                    Rows.pairs(
                                            "topic",
                                            "Topic",
                                            Parts.among("topics", "Choose…"),
                                            "A run",
                                            Input.requiredChoice(
                                                    "mandatory",
                                                    "Waits for it",
                                                    "optional",
                                                    "Takes it if it is there"))),
                            Parts.duration("timeLimit", "Raise an error after waiting for", "1d"))),
            card(
                    "When",
                    setting("when", "Deliver", WHEN),
                    beside(
                            setting(
                                    "scope",
                                    "If several publications are waiting",
                                    Input.choice(
                                            "",
                                            "As usual for its topics",
                                            "all",
                                            "Deliver each in turn",
                                            "aggregated",
                                            "Deliver them as one",
                                            "latest",
                                            "Deliver only the newest")),
                            setting(
                                    "startFrom",
                                    "At first it gets",
                                    Input.choice(
                                            "now",
                                            "Only what is published from then on",
                                            "state",
                                            "All that the topic holds",
                                            "retained",
                                            "Each publication that is still kept"))),
                    Parts.duration("lease", "The application must confirm within", "5m")
                            .onlyIf(spot -> spot.at("when").text().equals("pull")),
                    setting(
                            "retry",
                            "Retries",
                            Group.folded(beside(
                                    setting("attempts", "Give up after this many attempts", Input.number("Never")),
                                    Parts.duration("delay", "First delay", "5s"),
                                    Parts.duration("maxDelay", "Longest delay", "5m")))),
                    setting(
                            "resend",
                            "Send everything again on a schedule",
                            Group.folded(Parts.SCHEDULE.members().toArray(Member[]::new))),
                    Parts.workflow("postProcess", "A job or workflow after each delivery")),
            card("Plans", setting("plans", "", Rows.listed("plan", PlanForm.FORM)))
                    .hint(
                            "A plan says which records of a table go, and in what shape. Without one, all go as they are."));

    private SubscriptionForm() {}
}
