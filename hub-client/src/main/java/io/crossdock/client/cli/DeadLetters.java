package io.crossdock.client.cli;

import io.crossdock.client.Request;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "dead-letters",
        description = "List, read or remove messages the hub could not use.",
        subcommands = {DeadLetters.Body.class, DeadLetters.Remove.class})
final class DeadLetters extends Listing {
    @Override
    void run() {
        list(() -> Request.get("dead-letters"), "id", "at", "queue", "sender", "code", "reason");
    }

    @Command(name = "body", description = "Download a dead letter's body.")
    static final class Body extends HubCommand {
        @Parameters(paramLabel = "ID")
        String id;

        @Mixin
        Output output;

        @Override
        void run() throws IOException {
            output.save(hub(), Request.get("dead-letters", id, "body").accept("*/*"));
        }
    }

    @Command(name = "remove", description = "Remove a dead letter.")
    static final class Remove extends HubCommand {
        @Parameters(paramLabel = "ID")
        String id;

        @Override
        void run() {
            delete("dead-letters", id);
        }
    }
}
