package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

final class Subscriptions {
    private Subscriptions() {}

    private static void summary(JsonNode subscription) {
        View.members(
                subscription,
                "name",
                "topics",
                "state",
                "pending",
                "oldestPendingAt",
                "blockedBy",
                "nextRunAt",
                "failingSince",
                "retryAt",
                "lastError");
    }

    @Command(name = "subscriptions", description = "List the subscriptions, or show one.")
    static final class Show extends Listing {
        @Parameters(arity = "0..1", paramLabel = "NAME")
        @Nullable
        String name;

        @Override
        void run() {
            if (name == null) {
                list(
                        () -> Request.get("subscriptions"),
                        "name",
                        "topics",
                        "state",
                        "pending",
                        "blockedBy",
                        "nextRunAt",
                        "lastError");
                return;
            }
            show(hub().call(Request.get("subscriptions", name)), subscription -> {
                summary(subscription);
                View.section(subscription, "history", "at", "action", "by", "reason");
            });
        }
    }

    @Command(name = "pull", description = "Lease a subscription's next event.")
    static final class Pull extends HubCommand {
        @Parameters(paramLabel = "SUBSCRIPTION")
        String name;

        @Override
        void run() {
            JsonNode event = hub().call(Request.post("subscriptions", name, "pull"));
            if (event.isMissingNode()) {
                endWith(Exit.NOT_YET, "Nothing to pull for " + name);
            } else {
                show(event, Events::summary);
            }
        }
    }

    abstract static class Action extends HubCommand {
        @Parameters(paramLabel = "SUBSCRIPTION")
        String name;

        @Mixin
        Reason reason;

        String action() {
            return spec.name();
        }

        @Override
        final void run() {
            show(
                    hub().call(Request.post("subscriptions", name, action()).json(reason.toJson())),
                    Subscriptions::summary);
        }
    }

    @Command(name = "pause", description = "Keep a subscription's events pending.")
    static final class Pause extends Action {}

    @Command(name = "resume", description = "Make a paused or disabled subscription active.")
    static final class Resume extends Action {}

    @Command(name = "disable", description = "Create no more events for a subscription.")
    static final class Disable extends Action {}
}
