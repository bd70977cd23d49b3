package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "variables",
        description = "List, set or remove variables and secrets.",
        subcommands = {Variables.SetValue.class, Variables.Remove.class})
final class Variables extends Listing {
    private static final String[] COLUMNS = {"key", "protected", "value"};

    @Override
    void run() {
        list(() -> Request.get("variables"), COLUMNS);
    }

    @Command(name = "set", description = "Set a secret, which is read from standard input or a prompt.")
    static final class SetValue extends HubCommand {
        @Parameters(paramLabel = "KEY")
        String key;

        @Option(
                names = "--plain",
                paramLabel = "VALUE",
                description = "Set this value instead, and let the hub show it.")
        @Nullable
        String plain;

        @Override
        void run() throws IOException {
            ObjectNode body = Json.object()
                    .put("value", plain == null ? Secret.read("Value of " + key) : plain)
                    .put("protected", plain == null);
            show(Request.put("variables", key).json(body), COLUMNS);
        }
    }

    @Command(name = "remove", description = "Remove a variable.")
    static final class Remove extends HubCommand {
        @Parameters(paramLabel = "KEY")
        String key;

        @Override
        void run() {
            delete("variables", key);
        }
    }
}
