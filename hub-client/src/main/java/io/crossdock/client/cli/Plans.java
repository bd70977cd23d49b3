package io.crossdock.client.cli;

import io.crossdock.client.Request;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Commands on a subscription's plans and ledgers. */
final class Plans {
    private Plans() {}

    abstract static class OnSubscription extends HubCommand {
        @Parameters(index = "0", paramLabel = "SUBSCRIPTION")
        String name;

        final Request post() {
            return Request.post("subscriptions", name, spec.name());
        }
    }

    @Command(name = "dry-run", description = "Show what a subscription's plans would send.")
    static final class DryRun extends OnSubscription {
        @Option(
                names = "--plans",
                paramLabel = "FILE",
                description = "Try the list under 'plans' in this file, not the saved ones.")
        @Nullable
        Path plans;

        @Override
        void run() throws IOException {
            show(
                    hub().call(plans == null ? post() : post().data(Definitions.document(plans))),
                    answer -> answer.path("items").forEach(preview -> {
                        View.members(preview, "plan", "topic", "counts", "held");
                        View.section(preview, "samples", "outcome", "key", "reason|record");
                        Terminal.print("");
                    }));
        }
    }

    @Command(name = "resend", description = "Send a subscription everything again.")
    static final class Resend extends OnSubscription {
        @Mixin
        Reason reason;

        @Override
        void run() {
            show(
                    hub().call(post().json(reason.toJson())),
                    answer -> View.table(answer.path("items"), "id", "topic", "status"));
        }
    }

    @Command(name = "discard-failed", description = "Give up a subscription's failed records.")
    static final class DiscardFailed extends OnSubscription {
        @Mixin
        Reason reason;

        @Override
        void run() {
            show(post().json(reason.toJson()), "records");
        }
    }

    @Command(name = "counterparts", description = "Import the ids of records that a target has already.")
    static final class Counterparts extends OnSubscription {
        @Parameters(index = "1", paramLabel = "FILE", description = "With the table's key and a column 'counterpart'.")
        Path file;

        @Option(names = "--plan", paramLabel = "NAME")
        @Nullable
        String plan;

        @Mixin
        Input input;

        @Override
        void run() throws IOException {
            show(
                    input.send(file, this, data -> post().query("plan", plan).data(data)),
                    answer -> View.members(answer, "records"));
        }
    }

    @Command(name = "owed", description = "List the records that a subscription is still owed.")
    static final class Owed extends Listing {
        @Parameters(paramLabel = "SUBSCRIPTION")
        String name;

        @Override
        void run() {
            list(() -> Request.get("subscriptions", name, "owed"), "plan", "key", "kind", "reason");
        }
    }
}
