package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "accounts", description = "List accounts, or create one.", subcommands = Accounts.Create.class)
final class Accounts extends Listing {
    @Override
    void run() {
        list(() -> Request.get("accounts"), "key", "allowedHosts");
    }

    @Command(name = "create", description = "Create an account. Its first API key is shown only now.")
    static final class Create extends HubCommand {
        @Parameters(paramLabel = "ACCOUNT")
        String key;

        @Override
        void run() {
            show(Request.post("accounts").json(Json.object().put("key", key)), "key", "apiKey");
        }
    }

    @Command(name = "allowed-hosts", description = "Replace the hosts that an account may reach.")
    static final class AllowedHosts extends HubCommand {
        @Parameters(index = "0", paramLabel = "ACCOUNT")
        String key;

        @Parameters(index = "1..*", paramLabel = "HOST")
        List<String> hosts = new ArrayList<>();

        @Option(names = "--none", description = "Allow no host.")
        boolean none;

        @Override
        void run() {
            if (hosts.isEmpty() != none) {
                throw new ParameterException(spec.commandLine(), "Give either hosts or --none");
            }
            ObjectNode body = Json.object();
            hosts.forEach(body.putArray("hosts")::add);
            show(Request.put("accounts", key, "allowed-hosts").json(body), "key", "allowedHosts");
        }
    }

    @Command(name = "me", description = "Show the account and role of the API key in use.")
    static final class Me extends HubCommand {
        @Override
        void run() {
            show(Request.get("me"), "account", "name", "role", "application");
        }
    }
}
