package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "keys",
        description = "List, create, rotate or revoke API keys.",
        subcommands = {Keys.Create.class, Keys.Rotate.class, Keys.Revoke.class})
final class Keys extends Listing {
    @Override
    void run() {
        list(() -> Request.get("api-keys"), "name", "role", "application", "createdAt", "retiresAt");
    }

    @Command(name = "create", description = "Create an API key, which is shown only now.")
    static final class Create extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Mixin
        Grant grant;

        @Override
        void run() {
            ObjectNode body = grant.json().put("name", name);
            show(Request.post("api-keys").json(body), "name", "role", "application", "apiKey");
        }
    }

    @Command(name = "rotate", description = "Give a key a new secret, which is shown only now.")
    static final class Rotate extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Option(
                names = "--overlap",
                paramLabel = "DURATION",
                description = "How long the old secret goes on working. The default is 1d.")
        @Nullable
        String overlap;

        @Override
        void run() {
            show(
                    Request.post("api-keys", name, "rotate").json(Json.object().put("overlap", overlap)),
                    "name",
                    "role",
                    "application",
                    "apiKey");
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
