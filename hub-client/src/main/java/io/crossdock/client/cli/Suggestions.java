package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Format;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "suggestions",
        description = "List suggestions, or send, collect, review and discuss them.",
        subcommands = {
            Suggestions.Send.class,
            Suggestions.Collect.class,
            Suggestions.Show.class,
            Suggestions.Accept.class,
            Suggestions.Decline.class,
            Suggestions.Comment.class,
            Suggestions.Resolve.class
        })
final class Suggestions extends Listing {
    private static final String PATH = "suggestions";

    @Option(names = "--table", paramLabel = "TABLE", description = "Only this table's.")
    @Nullable
    String table;

    @Option(names = "--supplier", paramLabel = "ACCOUNT", description = "Only this supplier's.")
    @Nullable
    String supplier;

    @Option(
            names = "--status",
            paramLabel = "STATUS",
            description = "sent, received, rejected, acknowledged, declined or superseded.")
    @Nullable
    String status;

    @Override
    void run() {
        list(
                () -> Request.get(PATH)
                        .query("table", table)
                        .query("supplier", supplier)
                        .query("status", status),
                "id",
                "status",
                "table",
                "supplier",
                "identifier",
                "code");
    }

    private static void runTask(HubCommand command, String name, ObjectNode parameters) {
        JsonNode execution =
                command.hub().call(Request.post("tasks", name).json(parameters).accept(Format.JSON.mediaType()));
        command.show(execution, ended -> View.members(ended, "id", "status", "output"));
        if (!execution.path("status").asText().equals("COMPLETED")) {
            command.endWith(Exit.ENDED_BADLY, execution.path("error").asText());
        } else if (execution.at("/output/rejected").asLong() > 0) {
            command.endWith(Exit.ENDED_BADLY, "Some suggestions were rejected. The others were taken.");
        }
    }

    @Command(name = "send", description = "Suggest your items of a shared table to its owner.")
    static final class Send extends HubCommand {
        @Parameters(paramLabel = "OWNER:TABLE")
        String table;

        @Option(names = "--criteria", paramLabel = "JSON", description = "Only the items that meet these.")
        @Nullable
        ObjectNode criteria;

        @Override
        void run() {
            runTask(
                    this,
                    "exchange-send-items",
                    Json.object().put("table", table).set("criteria", criteria));
        }
    }

    @Command(name = "collect", description = "Match what suppliers have sent to your items.")
    static final class Collect extends HubCommand {
        private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");

        @Parameters(paramLabel = "TABLE")
        String table;

        @Option(
                names = "--match",
                required = true,
                split = ",",
                paramLabel = "FIELD",
                description = "Up to five identifiers, tried in order.")
        List<String> identifiers = new ArrayList<>();

        @Option(names = "--update", description = "Apply the changes without review.")
        boolean update;

        @Option(names = "--deleted-values", description = "Also take the values that a supplier has deleted.")
        boolean deletedValues;

        @Option(names = "--reject-new", description = "Reject an item without a match. The default is to create it.")
        boolean rejectNew;

        @Override
        void run() {
            if (identifiers.size() > ORDINALS.size()) {
                throw new IllegalArgumentException("--match takes up to five identifiers.");
            }
            ObjectNode parameters = Json.object()
                    .put("table", table)
                    .put("exist", update ? "UPDATE" : "SUGGEST")
                    .put("handleDeletedValues", deletedValues)
                    .put("missing", rejectNew ? "REJECT" : "CREATE");
            for (int i = 0; i < identifiers.size(); i++) {
                parameters.withObjectProperty("matching").put(ORDINALS.get(i), identifiers.get(i));
            }
            runTask(this, "exchange-receive-items", parameters);
        }
    }

    @Command(name = "show", description = "Show a suggestion, with its changes and comments.")
    static final class Show extends HubCommand {
        @Parameters(paramLabel = "ID")
        String id;

        @Override
        void run() {
            show(hub().call(Request.get(PATH, id)), suggestion -> {
                View.members(
                        suggestion, "id", "status", "table", "supplier", "sentAt", "code", "fields", "declinedFields");
                View.section(
                        suggestion, "changes", "field", "current", "suggested", "decision", "conflict", "alternatives");
                View.section(suggestion, "comments", "id", "at", "sender", "status", "content");
            });
        }
    }

    abstract static class Review extends HubCommand {
        @Parameters(paramLabel = "ID", arity = "0..*")
        List<String> ids = new ArrayList<>();

        @Option(
                names = "--table",
                paramLabel = "TABLE",
                description = "In place of ids: all of this table that wait for review.")
        @Nullable
        String table;

        @Option(names = "--supplier", paramLabel = "ACCOUNT", description = "In place of ids: all of this supplier.")
        @Nullable
        String supplier;

        @Option(names = "--field", paramLabel = "KEY", description = "Only this field. May be repeated.")
        List<String> fields = new ArrayList<>();

        @Option(names = "--comment", paramLabel = "TEXT", description = "Tell the supplier why.")
        @Nullable
        String comment;

        final void decide(String action, ObjectNode bulk) {
            bulk.put("comment", comment);
            ids.forEach(id -> bulk.withArrayProperty("ids").add(id));
            fields.forEach(field -> bulk.withArrayProperty("fields").add(field));
            if (table != null || supplier != null) {
                bulk.putObject("filter").put("table", table).put("supplier", supplier);
            }
            JsonNode answer = hub().call(Request.post(PATH, action).json(bulk).accept(Format.JSON.mediaType()));
            show(answer, reviewed -> {
                View.members(reviewed, "decided", "skipped", "failed");
                View.section(reviewed, "failures", "id", "error");
            });
            if (answer.path("failed").asLong() > 0) {
                endWith(Exit.REFUSED, "Some suggestions could not be decided.");
            }
        }
    }

    @Command(name = "accept", description = "Apply suggested values.")
    static final class Accept extends Review {
        @Option(names = "--overwrite", description = "Also where the item has changed since the collection.")
        boolean overwrite;

        @Override
        void run() {
            decide("accept", Json.object().put("overwrite", overwrite));
        }
    }

    @Command(name = "decline", description = "Refuse suggested values.")
    static final class Decline extends Review {
        @Override
        void run() {
            decide("decline", Json.object());
        }
    }

    @Command(name = "comment", description = "Write to the other side about a suggestion.")
    static final class Comment extends HubCommand {
        @Parameters(index = "0", paramLabel = "ID")
        String id;

        @Parameters(index = "1", paramLabel = "TEXT")
        String text;

        @Option(names = "--reply-to", paramLabel = "COMMENT", description = "The comment that this answers.")
        @Nullable
        String replyTo;

        @Override
        void run() {
            show(
                    Request.post(PATH, id, "comments")
                            .json(Json.object().put("content", text).put("replyTo", replyTo)),
                    "id",
                    "receiver",
                    "status");
        }
    }

    @Command(name = "resolve", description = "Close a comment and its replies.")
    static final class Resolve extends HubCommand {
        @Parameters(index = "0", paramLabel = "ID")
        String id;

        @Parameters(index = "1", paramLabel = "COMMENT")
        String comment;

        @Override
        void run() {
            show(Request.post(PATH, id, "comments", comment, "resolve"), "id", "status", "resolvedBy");
        }
    }
}
