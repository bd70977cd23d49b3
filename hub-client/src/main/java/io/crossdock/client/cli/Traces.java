package io.crossdock.client.cli;

import io.crossdock.client.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Commands that say what became of records. */
final class Traces {
    private Traces() {}

    private static Request withKey(Request request, List<String> key) {
        key.forEach(part -> request.query("key", part));
        return request;
    }

    @Command(name = "trace", description = "Say where a record went, and why.")
    static final class OfKey extends HubCommand {
        @Parameters(index = "0", paramLabel = "TOPIC")
        String topic;

        @Parameters(
                index = "1..*",
                arity = "1..*",
                paramLabel = "KEY",
                description = "One value for each field of the key.")
        List<String> key = new ArrayList<>();

        @Option(names = "--table", paramLabel = "NAME")
        @Nullable
        String table;

        @Override
        void run() {
            show(hub().call(withKey(Request.get("topics", topic, "trace").query("table", table), key)), story -> {
                View.members(story, "summary");
                View.section(
                        story,
                        "subscriptions",
                        "subscription",
                        "plan",
                        "inTarget",
                        "counterpart",
                        "eventId",
                        "outcome",
                        "reason");
                View.section(
                        story, "items", "eventId", "at", "publication|subscription", "status", "outcome", "reason");
            });
        }
    }

    @Command(name = "traces", description = "List what became of each record of a delivery.")
    static final class OfEvent extends Listing {
        @Parameters(paramLabel = "EVENT")
        String event;

        @Option(names = "--outcome", paramLabel = "OUTCOME", description = "Such as failed or skipped.")
        @Nullable
        String outcome;

        @Option(names = "--plan", paramLabel = "NAME")
        @Nullable
        String plan;

        @Option(names = "--key", paramLabel = "VALUE", description = "Once for each field of the key.")
        List<String> key = new ArrayList<>();

        @Override
        void run() {
            list(
                    () -> withKey(
                            Request.get("events", event, "traces")
                                    .query("outcome", outcome)
                                    .query("plan", plan),
                            key),
                    "plan",
                    "table",
                    "key",
                    "outcome",
                    "counterpart",
                    "reason");
        }
    }
}
