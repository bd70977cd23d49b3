package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.beside;
import static io.crossdock.web.console.controls.Member.card;
import static io.crossdock.web.console.controls.Member.fold;
import static io.crossdock.web.console.controls.Member.setting;
import static io.crossdock.web.console.setup.Parts.connectionIs;

import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Member;
import io.crossdock.web.console.controls.Notation;
import io.crossdock.web.console.controls.Rows;

final class PublicationForm {
    private static final Group PAGING = Group.folded(
            setting("next", "Path of the next page's address", Input.code("links/next"))
                    .hint("Fill in one of the three ways. Without any, the hub follows the Link header."),
            beside(
                    setting("cursor", "Or the path of its cursor", Input.code("meta/next")),
                    setting("parameter", "Parameter that takes the cursor", Input.code("after"))),
            beside(
                    setting("page", "Or a parameter that counts pages", Input.code("page")),
                    setting("firstPage", "First page", Input.number("1")),
                    setting("items", "Path of the records", Input.code("data"))),
            setting("maxPages", "Most pages", Input.number("10000")));

    private static final Group SOURCE = Group.of(
            setting("connection", "Fetch it from", Parts.among("connections", "Nowhere: the application sends it")),
            setting("table", "Into the table", Parts.table("As the data says"))
                    .onlyIf(spot -> Parts.tables(spot).size() > 1
                            && !spot.at("connection").text().isEmpty()),
            setting(
                            "query",
                            "Query",
                            Input.of(Input.Widget.AREA, Notation.TEXT, "select ean, title, price from products"))
                    .onlyIf(connectionIs("jdbc")),
            beside(
                            setting("incremental", "Only rows that changed, by the column", Input.code("updated_at")),
                            Parts.duration("overlap", "A row may appear late by", "1m"))
                    .onlyIf(connectionIs("jdbc")),
            setting("files", "Files to take", Input.code("*"))
                    .hint("A star stands for any text: stock-*.csv")
                    .onlyIf(connectionIs("folder", "sftp")),
            fold(
                            "When a file is complete, and where it goes afterwards",
                            beside(
                                    Parts.duration("settle", "Unchanged for", "10s"),
                                    setting("marker", "Or once a marker exists, ending in", Input.code(".ok"))),
                            beside(
                                    setting("done", "Subfolder for good files", Input.code("done")),
                                    setting("failed", "Subfolder for bad files", Input.code("failed"))))
                    .onlyIf(connectionIs("folder", "sftp")),
            setting("path", "Path", Input.code("/products?limit=500")).onlyIf(connectionIs("http")),
            setting("paging", "Paging", PAGING).onlyIf(connectionIs("http")),
            setting("contentType", "Format, if the name or the service does not tell it", Input.code("text/csv"))
                    .onlyIf(connectionIs("http", "folder", "sftp")));

    static final Group FORM = Group.of(
            card(
                    "Publication",
                    Parts.DESCRIPTION,
                    beside(Parts.APPLICATION, setting("topic", "Topic", Parts.among("topics", "Choose…")))),
            card(
                    "Where the data comes from",
                    setting("source", "", SOURCE),
                    setting(
                            "schedule",
                            "Fetch or start it on a schedule",
                            Group.folded(Parts.SCHEDULE.members().toArray(Member[]::new))),
                    Parts.workflow("preProcess", "A job or workflow that prepares it")),
            card(
                            "How it is read",
                            setting(
                                    "recordSets",
                                    "",
                                    Rows.listed(
                                            "record set",
                                            Parts.recordSet(setting("table", "Into the table", Parts.TABLE)))),
                            beside(
                                    setting(
                                            "invalidRows",
                                            "If a row is invalid",
                                            Input.choice(
                                                    "refuse",
                                                    "Refuse the whole file",
                                                    "skip",
                                                    "Skip the row, and take the others")),
                                    Parts.duration("timeout", "An unfinished upload fails after", "12h")))
                    .hint("Columns go to the fields of the same name. Add a record set to filter, rename or compute."));

    private PublicationForm() {}
}
