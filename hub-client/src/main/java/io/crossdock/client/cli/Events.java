package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

final class Events {
    private Events() {}

    static void summary(JsonNode event) {
        View.members(
                event,
                "id",
                "type",
                "status",
                "statusName",
                "topic",
                "publication",
                "subscription",
                "parentId",
                "batchId",
                "position",
                "attempt",
                "deadline",
                "counts",
                "attributes",
                "ignoredColumns",
                "consumption");
        View.section(event, "children", "id", "subscription|type", "status", "counts");
    }

    @Command(name = "events", description = "List events, newest first.")
    static final class ListAll extends Listing {
        @Mixin
        Filter filter;

        @Override
        void run() {
            list(
                    () -> filter.addTo(Request.get("events")),
                    "id",
                    "createdAt",
                    "type",
                    "status",
                    "topic",
                    "subscription|publication");
        }
    }

    @Command(name = "event", description = "Show an event with its children and history.")
    static final class Show extends HubCommand {
        @Parameters(paramLabel = "EVENT")
        String id;

        @Mixin
        Waiting waiting;

        @Override
        void run() throws InterruptedException {
            show(waiting.asked ? waiting.await(this, id) : hub().call(Request.get("events", id)), event -> {
                summary(event);
                View.section(event, "history", "at", "status", "by", "message");
            });
        }
    }
}
