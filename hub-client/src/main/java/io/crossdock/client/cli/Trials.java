package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Commands that try something out, and change nothing. */
final class Trials {
    private Trials() {}

    @Command(name = "diff", description = "Show what applying a document would change, setting by setting.")
    static final class Diff extends HubCommand {
        @Parameters(paramLabel = "FILE", description = "YAML or JSON; - is standard input.")
        Path file;

        @Override
        void run() throws IOException {
            show(
                    hub().call(Request.post("trials", "definitions").data(Definitions.document(file))),
                    answer -> answer.path("items").forEach(diff -> {
                        Terminal.print(diff.path("section").asText() + "/"
                                + diff.path("name").asText() + ": "
                                + diff.path("change").asText());
                        if (!diff.path("differences").isEmpty()) {
                            View.table(diff.path("differences"), "path", "from", "to");
                            Terminal.print("");
                        }
                    }));
        }
    }

    @Command(name = "try-connection", description = "Connect and log in, without sending or taking any data.")
    static final class Connection extends HubCommand {
        @Parameters(paramLabel = "CONNECTION")
        String name;

        @Override
        void run() {
            JsonNode tested = hub().call(Request.post("trials", "connection", name));
            show(tested, answer -> View.members(answer, "works", "message"));
            if (!tested.path("works").asBoolean()) {
                endWith(Exit.ENDED_BADLY, "The connection does not work.");
            }
        }
    }

    @Command(name = "try-schedule", description = "Put a cron expression into words, and list its next runs.")
    static final class Schedule extends HubCommand {
        @Parameters(paramLabel = "CRON")
        String cron;

        @Option(names = "--zone", paramLabel = "ZONE", description = "Such as Europe/Paris. The default is UTC.")
        @Nullable
        String zone;

        @Override
        void run() {
            show(
                    Request.post("trials", "schedule")
                            .json(Json.object().put("cron", cron).put("zone", zone)),
                    "words",
                    "zone",
                    "next");
        }
    }

    @Command(
            name = "try-plans",
            description = "Check a subscription's plans, and show what they make of the topic's first records.")
    static final class Plans extends HubCommand {
        @Parameters(
                paramLabel = "FILE",
                description = "One subscription's topic, connection and plans; - is standard input.")
        Path file;

        @Override
        void run() throws IOException {
            show(
                    hub().call(Request.post("trials", "plans").data(Definitions.document(file))),
                    answer -> answer.path("items").forEach(trial -> {
                        View.members(trial, "plan", "fields");
                        View.section(trial, "records", "key", "fate", "reason|values");
                        Terminal.print("");
                    }));
        }
    }

    @Command(name = "try-reply", description = "Read a web service's reply as a subscription's plan would.")
    static final class Reply extends HubCommand {
        @Parameters(index = "0", paramLabel = "SUBSCRIPTION")
        String name;

        @Parameters(index = "1", paramLabel = "FILE", description = "The reply, in UTF-8; - is standard input.")
        Path file;

        @Option(names = "--plan", paramLabel = "NAME", description = "The default is the first that has a response.")
        @Nullable
        String plan;

        @Override
        void run() throws IOException {
            show(
                    hub().call(Request.post("trials", "reply", name)
                            .query("plan", plan)
                            .data(Definitions.document(file))),
                    trial -> {
                        View.table(trial.path("records"), "table", "key", "reading", "counterpart", "reason|written");
                        View.members(trial, "unmentioned", "remarks");
                    });
        }
    }
}
