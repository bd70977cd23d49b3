package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.beside;
import static io.crossdock.web.console.controls.Member.setting;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Json;
import io.crossdock.web.console.Choice;
import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Member;
import io.crossdock.web.console.controls.Notation;
import io.crossdock.web.console.controls.Note;
import io.crossdock.web.console.controls.Rows;
import io.crossdock.web.console.controls.Spot;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What several forms have in common. */
final class Parts {
    static final Member DESCRIPTION =
            setting("description", "Description", Input.line("What it is for, in your words"));

    static final Member APPLICATION = setting(
                    "application",
                    "Application",
                    Input.line("").suggesting(spot -> Input.named(keys(spot.definitions("applications")))))
            .hint("The system that it belongs to. Choose one, or type the name of a new one.");

    static final Input ZONE = Input.of(Input.Widget.ZONE, Notation.TEXT, "UTC");

    private static final List<Choice> USUAL_SCHEDULES = Input.pairs(
            "*/5 * * * *", "Every 5 minutes",
            "0 * * * *", "Every hour",
            "0 2 * * *", "Every night at 02:00",
            "0 7 * * MON-FRI", "Weekdays at 07:00",
            "0 6 * * MON", "Mondays at 06:00",
            "0 6 1 * *", "The first of each month");

    static final Group SCHEDULE = Group.of(
            beside(
                    setting("cron", "Times", Input.code("0 2 * * *").suggesting(spot -> USUAL_SCHEDULES))
                            .hint("Pick from the list, or write minute, hour, day, month and weekday."),
                    setting("zone", "Time zone", ZONE)),
            Note.SCHEDULE.member());

    static final Input TABLE = Input.firstOf(spot -> keys(tables(spot)));

    private Parts() {}

    static Stream<String> keys(JsonNode object) {
        return object.propertyStream().map(Map.Entry::getKey);
    }

    static Input among(String section, String nothing) {
        return Input.oneOf(nothing, spot -> keys(spot.definitions(section)));
    }

    static Member duration(String key, String label, String fallback) {
        return setting(key, label, Input.line(fallback)).hint("Such as 30s, 5m, 2h or 7d");
    }

    static Member texts(String key, String label, String noun) {
        return setting(key, label, Rows.pairs(noun, "Name", Input.line(""), "Value", Input.line("")));
    }

    static Member workflow(String key, String title) {
        return setting(
                key,
                title,
                Group.folded(beside(
                        setting("job", "Run this job", among("jobs", "None")),
                        setting("queue", "Or call a workflow on this queue", Input.line("")),
                        duration("timeout", "Wait for it at most", "1h"))));
    }

    /** Whether the chosen connection is of one of these types. */
    static Predicate<Spot> connectionIs(String... types) {
        return spot -> List.of(types)
                .contains(spot.definitions("connections")
                        .path(spot.near("connection").text())
                        .path("type")
                        .asText());
    }

    /** The tables of the topics that the form has chosen, by name. */
    static ObjectNode tables(Spot spot) {
        ObjectNode tables = Json.MAPPER.createObjectNode();
        Stream.concat(Stream.of(spot.top("topic").text()), Rows.namesIn(spot.top("topics")))
                .flatMap(topic ->
                        spot.definitions("topics").path(topic).path("tables").propertyStream())
                .forEach(table -> tables.set(table.getKey(), table.getValue()));
        return tables;
    }

    static Input table(String nothing) {
        return Input.oneOf(nothing, spot -> keys(tables(spot)));
    }

    static Stream<String> fields(Spot spot) {
        return keys(tables(spot).path(spot.near("table").text()).path("fields"));
    }

    /** How a file is read, into a topic or an item table. */
    static Group recordSet(Member table) {
        return Group.of(
                table,
                setting("filter", "Read only rows where", Input.code("status != 'draft'"))
                        .hint("An expression over the file's columns. Empty reads every row."),
                setting(
                        "map",
                        "Fields that the file names differently, or that are computed",
                        Rows.pairs("field", "Field", Input.line(""), "Comes from", Input.code("record['Article no']"))),
                Member.fold(
                        "The file's format",
                        beside(
                                setting("sheet", "Excel sheet", Input.line("The first")),
                                setting("path", "Path of the records in JSON or XML", Input.code("data/products")),
                                setting("charset", "Character set", Input.line("UTF-8"))),
                        beside(
                                setting(
                                        "decimalMark",
                                        "Decimal mark",
                                        Input.choice(
                                                "", "Found from the file", ".", "Point: 1.50", ",", "Comma: 1,50")),
                                setting(
                                        "dateOrder",
                                        "Order in dates",
                                        Input.choice(
                                                "",
                                                "Found from the file",
                                                "dmy",
                                                "Day, month, year",
                                                "mdy",
                                                "Month, day, year",
                                                "ymd",
                                                "Year, month, day")),
                                setting("zone", "Time zone of timestamps", ZONE)),
                        setting("columns", "Names of the columns", Input.lines(""))
                                .hint("One a line, and only for a file without a header.")));
    }
}
