package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "items",
        description = "List item tables, or work with the items of one. A shared table is OWNER:KEY.",
        subcommands = {Items.Find.class, Items.Import.class, Items.Export.class, Items.History.class, Items.Delete.class
        })
final class Items extends Listing {
    private static final String TABLES = "item-tables";

    @Override
    void run() {
        list(() -> Request.get(TABLES), "key", "owner", "size", "quota");
    }

    static final class Place {
        @Parameters(index = "0", paramLabel = "TABLE")
        String table;

        @Option(
                names = "--partition",
                paramLabel = "KEY",
                description = "The default is the first. For reading, * means all.")
        @Nullable
        String partition;
    }

    @Command(name = "find", description = "List items.")
    static final class Find extends Listing {
        @Mixin
        Place place;

        @Option(names = "--criteria", paramLabel = "JSON", description = "Only the items that meet these.")
        @Nullable
        ObjectNode criteria;

        @Override
        void run() {
            ObjectNode query = Json.object().put("partition", place.partition).set("criteria", criteria);
            list(() -> Request.post(TABLES, place.table, "find").json(query), "id", "partition", "fields");
        }
    }

    @Command(name = "import", description = "Create or update items from a file.")
    static final class Import extends HubCommand {
        @Mixin
        Place place;

        @Parameters(index = "1", paramLabel = "FILE", description = "The data, or - for standard input.")
        Path file;

        @Mixin
        Input input;

        @Option(names = "--record-set", paramLabel = "NAME", description = "A saved way to read the file.")
        @Nullable
        String recordSet;

        @Override
        void run() throws IOException {
            JsonNode answer = input.send(
                    file,
                    this,
                    data -> Request.post(TABLES, place.table, "items")
                            .query("partition", place.partition)
                            .query("recordSet", recordSet)
                            .data(data));
            show(answer, counts -> {
                View.members(counts, "created", "updated", "unchanged", "filtered", "rejected", "ignoredColumns");
                View.section(counts, "errors", "line", "code", "message");
            });
            if (answer.path("rejected").asLong() > 0) {
                endWith(Exit.ENDED_BADLY, "Some rows were rejected. The others were taken.");
            }
        }
    }

    @Command(name = "export", description = "Download items.")
    static final class Export extends Reading.Rows {
        @Mixin
        Place place;

        @Option(names = "--record-set", paramLabel = "NAME", description = "Use its column names and filter.")
        @Nullable
        String recordSet;

        @Override
        Request request() {
            return Request.get(TABLES, place.table, "records")
                    .query("partition", place.partition)
                    .query("recordSet", recordSet);
        }
    }

    @Command(name = "history", description = "Show an item's changes, newest first.")
    static final class History extends Listing {
        @Parameters(index = "0", paramLabel = "TABLE")
        String table;

        @Parameters(index = "1", paramLabel = "ID")
        String id;

        @Override
        void run() {
            list(
                    () -> Request.get(TABLES, table, "items", id, "history"),
                    "at",
                    "by",
                    "action",
                    "suggestionId",
                    "changes");
        }
    }

    @Command(name = "delete", description = "Delete an item.")
    static final class Delete extends HubCommand {
        @Parameters(index = "0", paramLabel = "TABLE")
        String table;

        @Parameters(index = "1", paramLabel = "ID")
        String id;

        @Override
        void run() {
            delete(TABLES, table, "items", id);
        }
    }
}
