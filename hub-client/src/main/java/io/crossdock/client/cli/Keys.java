package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "keys",
        description = "List, create or revoke API keys.",
        subcommands = {Keys.Create.class, Keys.Revoke.class})
final class Keys extends Listing {
    @Override
    void run() {
        list(() -> Request.get("api-keys"), "name", "role", "application", "createdAt");
    }

    @Command(name = "create", description = "Create an API key, which is shown only now.")
    static final class Create extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Option(
                names = "--role",
                required = true,
                paramLabel = "ROLE",
                description = "admin, operator, viewer or application.")
        String role;

        @Option(
                names = "--application",
                paramLabel = "NAME",
                description = "For the role application: the one that the key is limited to.")
        @Nullable
        String application;

        @Override
        void run() {
            ObjectNode body = Json.object().put("name", name).put("role", role).put("application", application);
            show(Request.post("api-keys").json(body), "name", "role", "application", "apiKey");
        }
    }

    @Command(name = "revoke", description = "Revoke an API key.")
    static final class Revoke extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Override
        void run() {
            delete("api-keys", name);
        }
    }
}
