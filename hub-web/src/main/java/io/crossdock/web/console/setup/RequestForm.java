package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.beside;
import static io.crossdock.web.console.controls.Member.fold;
import static io.crossdock.web.console.controls.Member.setting;
import static io.crossdock.web.console.setup.Parts.connectionIs;

import io.crossdock.web.console.controls.Cases;
import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Member;
import io.crossdock.web.console.controls.Notation;
import io.crossdock.web.console.controls.Note;
import io.crossdock.web.console.controls.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How a plan calls a web service, and reads its reply. */
final class RequestForm {
    private static final Member BATCH = setting("batchSize", "Records at a time", Input.number("500"));

    static final Group REQUEST = Group.of(
            beside(
                    method("POST").onlyIf(connectionIs("http")),
                    path("/products").onlyIf(connectionIs("http")),
                    BATCH),
            fold(
                            "The request's body and headers",
                            shape(),
                            setting("parallelism", "Requests under way at once", Input.number("1")))
                    .onlyIf(connectionIs("http")),
            fold(
                            "Other requests",
                            other("update", "To update a record", "PUT", "/products/{counterpart}"),
                            other("disable", "To disable a record", "PATCH", "/products/{counterpart}"),
                            other("delete", "To delete a record", "DELETE", "/products/{counterpart}"),
                            other("lookup", "To look a record up before it is created", "GET", "/products?ean={ean}"))
                    .onlyIf(connectionIs("http")));

    static final Group RESPONSE = Group.folded(
            reading(),
            setting("publishTo", "Also publish what comes back as", Parts.among("publications", "Nothing")),
            Note.REPLY.member());

    private RequestForm() {}

    private static Member other(String key, String title, String method, String path) {
        Cases reply = Cases.of(
                Cases.word("usual", "As usual"), Cases.object("own", "In a way of its own", Group.of(reading())));
        return setting(
                key,
                title,
                Group.folded(
                        beside(method(method), path(path), BATCH),
                        fold("Its body and headers", shape()),
                        setting("response", "Read its reply", reply)));
    }

    private static Member method(String usual) {
        return setting(
                "method",
                "Method",
                Input.choice(Stream.of(usual, "POST", "PUT", "PATCH", "DELETE", "GET")
                        .distinct()
                        .flatMap(method -> Stream.of(method.equals(usual) ? "" : method, method))
                        .toArray(String[]::new)));
    }

    private static Member path(String example) {
        return setting("path", "Path", Input.code(example));
    }

    private static Member format(String usual) {
        return setting("format", "Format", Input.choice("", usual, "json", "JSON", "xml", "XML"));
    }

    private static Member shape() {
        return setting(
                "",
                "",
                Group.of(
                        beside(
                                format("As usual"),
                                setting(
                                        "body",
                                        "Body",
                                        Input.choice(
                                                "",
                                                "As usual",
                                                "list",
                                                "A list of records",
                                                "record",
                                                "One record",
                                                "none",
                                                "None"))),
                        setting(
                                        "envelope",
                                        "What goes around the records",
                                        Input.of(Input.Widget.CODE, Notation.LITERAL, "data/items"))
                                .hint("A path, or JSON such as {\"version\": 2, \"items\": \"{records}\"}"),
                        beside(
                                setting("element", "A record's element in XML", Input.code("")),
                                setting("counterpartAs", "Field that carries the service's id", Input.code(""))),
                        Parts.texts("headers", "Headers that are not secret", "header")));
    }

    private static Member reading() {
        return setting(
                "",
                "",
                Group.of(
                        beside(
                                setting("initialPath", "Path of the results", Input.code("results")),
                                setting(
                                        "mode",
                                        "Match them to records",
                                        Input.choice(
                                                "",
                                                "By key, if one is given",
                                                "keyed",
                                                "By key",
                                                "sequential",
                                                "By their order")),
                                format("As the request")),
                        level(PlanForm.NESTING)));
    }

    private static Member level(int depth) {
        List<Member> members = new ArrayList<>(List.of(
                setting(
                        "key",
                        "Key",
                        Rows.pairs(
                                "key", "Field that is sent", Input.line("ean"), "Path in a result", Input.code("sku"))),
                setting(
                                "fields",
                                "Values to keep",
                                Rows.pairs(
                                        "value",
                                        "Name",
                                        Input.line("counterpart"),
                                        "Path in a result",
                                        Input.code("id")))
                        .hint("The name counterpart stands for the service's own id of a record."),
                beside(
                        setting("failedWhen", "A record was refused when", Input.code("response.ok == false")),
                        setting("reason", "Path of the reason", Input.code("errors[]/message")),
                        setting("path", "Path onward to the entries", Input.code("")))));
        if (depth > 0) {
            members.add(setting(
                            "children",
                            "",
                            Rows.cards("nested table", "Table", Parts.table("Choose…"), Group.of(level(depth - 1))))
                    .onlyIf(spot -> Parts.tables(spot).size() > 1));
        }
        return setting("", "", new Group(Group.Look.PLAIN, members));
    }
}
