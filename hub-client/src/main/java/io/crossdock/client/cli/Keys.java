package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

        @Mixin
        Grant grant;

        @Override
        void run() {
            ObjectNode body = grant.json().put("name", name);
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
