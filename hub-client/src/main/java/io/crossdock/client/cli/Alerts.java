package io.crossdock.client.cli;

import io.crossdock.client.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "alerts", description = "List alerts, or acknowledge one.", subcommands = Alerts.Acknowledge.class)
final class Alerts extends Listing {
    @Option(names = "--state", paramLabel = "STATE", description = "open or closed. The default is both.")
    @Nullable
    String state;

    @Override
    void run() {
        list(() -> Request.get("alerts").query("state", state), "id", "state", "rule", "count", "lastAt", "message");
    }

    @Command(name = "acknowledge", description = "Close an alert.")
    static final class Acknowledge extends HubCommand {
        @Parameters(paramLabel = "ID")
        String id;

        @Override
        void run() {
            show(Request.post("alerts", id, "acknowledge"), "id", "state", "rule", "message", "closedBy");
        }
    }
}
