package io.crossdock.client.cli;

import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "users",
        description = "List, add, change or remove the console's users.",
        subcommands = {Users.Add.class, Users.SetRole.class, Users.SetPassword.class, Users.Remove.class})
final class Users extends Listing {
    private static final String[] COLUMNS = {"name", "role", "application", "createdAt", "lastLoginAt"};

    @Override
    void run() {
        list(() -> Request.get("users"), COLUMNS);
    }

    @Command(name = "add", description = "Add a user, whose password is read from standard input or a prompt.")
    static final class Add extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Mixin
        Grant grant;

        @Option(names = "--no-password", description = "For a user who logs in by single sign-on only.")
        boolean withoutPassword;

        @Override
        void run() throws IOException {
            String password = withoutPassword ? null : Secret.read("Password of " + name);
            show(Request.post("users").json(grant.json().put("name", name).put("password", password)), COLUMNS);
        }
    }

    @Command(name = "role", description = "Change a user's role.")
    static final class SetRole extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Mixin
        Grant grant;

        @Override
        void run() {
            show(Request.put("users", name, "role").json(grant.json()), COLUMNS);
        }
    }

    @Command(
            name = "password",
            description = "Set a user's password from standard input or a prompt, and end their sessions.")
    static final class SetPassword extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Override
        void run() throws IOException {
            show(
                    Request.put("users", name, "password")
                            .json(Json.object().put("password", Secret.read("Password of " + name))),
                    COLUMNS);
        }
    }

    @Command(name = "remove", description = "Remove a user.")
    static final class Remove extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Override
        void run() {
            delete("users", name);
        }
    }
}
