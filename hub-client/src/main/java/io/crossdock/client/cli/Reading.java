package io.crossdock.client.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import io.crossdock.client.Format;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class Reading {
    private Reading() {}

    abstract static class Rows extends HubCommand {
        @Mixin
        Output output;

        @Option(
                names = "--format",
                paramLabel = "FORMAT",
                description = "csv, tsv, json, jsonl, xml or xlsx. The default is the file's extension, or csv.")
        @Nullable
        Format format;

        @Option(names = "--table", paramLabel = "NAME", description = "Which of the topic's tables.")
        @Nullable
        String table;

        @Option(
                names = "--for",
                paramLabel = "READER",
                description =
                        "spreadsheet defuses formulas in CSV and TSV, and is the default for a file. machine keeps exact values, and is the default for standard output.")
        @Nullable
        Audience audience;

        abstract Request request();

        @Override
        final void run() throws IOException {
            Format chosen =
                    Optional.ofNullable(format).or(output::format).orElse(wantsJson() ? Format.JSON : Format.CSV);
            boolean opensInSpreadsheet = output.file().isPresent() && (chosen == Format.CSV || chosen == Format.TSV);
            Audience reader =
                    requireNonNullElse(audience, opensInSpreadsheet ? Audience.SPREADSHEET : Audience.MACHINE);
            output.save(
                    hub(),
                    request()
                            .accept(chosen.mediaType())
                            .query("table", table)
                            .query("for", reader.name().toLowerCase(Locale.ROOT)));
        }
    }

    enum Audience {
        SPREADSHEET,
        MACHINE
    }

    @Command(name = "records", description = "Download an event's data.")
    static final class Records extends Rows {
        @Parameters(paramLabel = "EVENT")
        String event;

        @Option(names = "--topic", paramLabel = "NAME", description = "Which of a compound delivery's topics.")
        @Nullable
        String topic;

        @Option(names = "--as-published", description = "Use the topic's version of that time.")
        boolean asPublished;

        @Override
        Request request() {
            return Request.get("events", event, "records")
                    .query("topic", topic)
                    .query("schema", asPublished ? "published" : null);
        }
    }

    @Command(name = "invalid-rows", description = "Download the rows that could not be stored.")
    static final class InvalidRows extends Rows {
        @Parameters(paramLabel = "EVENT")
        String event;

        @Override
        Request request() {
            return Request.get("events", event, "invalid-rows");
        }
    }

    @Command(name = "state", description = "Download a topic's current state.")
    static final class State extends Rows {
        @Parameters(paramLabel = "TOPIC")
        String topic;

        @Override
        Request request() {
            return Request.get("topics", topic, "records");
        }
    }

    @Command(name = "range", description = "Download what a range of publications adds up to.")
    static final class Range extends Rows {
        @Parameters(paramLabel = "TOPIC")
        String topic;

        @Option(names = "--from", paramLabel = "POSITION", description = "The default is 1.")
        long from = 1;

        @Option(names = "--to", paramLabel = "POSITION", description = "The default is the latest.")
        @Nullable
        Long to;

        @Override
        Request request() {
            return Request.get("topics", topic, "records").query("from", from).query("to", to);
        }
    }

    @Command(name = "positions", description = "List a topic's released publications, in order.")
    static final class Positions extends Listing {
        @Parameters(paramLabel = "TOPIC")
        String topic;

        @Override
        void run() {
            list(
                    () -> Request.get("topics", topic, "publications"),
                    "position",
                    "id",
                    "createdAt",
                    "publication",
                    "counts");
        }
    }

    @Command(name = "versions", description = "List the versions of a topic's schema.")
    static final class Versions extends Listing {
        @Parameters(paramLabel = "TOPIC")
        String topic;

        @Override
        void run() {
            list(() -> Request.get("topics", topic, "versions"), versions -> {
                ArrayNode rows = Json.object().arrayNode();
                for (JsonNode version : versions) {
                    for (JsonNode table : version.path("tables")) {
                        ArrayNode fields = rows.addObject()
                                .put("version", version.path("version").asText())
                                .put("type", version.path("type").asText())
                                .put("table", table.path("name").asText())
                                .putArray("fields");
                        table.path("fields")
                                .forEach(field -> fields.add(field.path("name").asText() + ": "
                                        + field.path("type").asText()));
                    }
                }
                View.table(rows, "version", "type", "table", "fields");
            });
        }
    }
}
