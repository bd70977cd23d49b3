package io.crossdock.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.io.Console;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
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
        /** Above the hub's own limit, so that the hub words the refusal. */
        private static final int MAX_BYTES = 4 << 20;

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
            ObjectNode body =
                    Json.object().put("value", plain == null ? secret() : plain).put("protected", plain == null);
            show(Request.put("variables", key).json(body), COLUMNS);
        }

        private String secret() throws IOException {
            String secret = Terminal.isTerminal(Terminal.IN) ? typed() : piped();
            // Such as from a command that failed, and it would replace a secret that nobody can read back.
            if (secret.isEmpty()) {
                throw new IllegalArgumentException("The secret is empty");
            }
            return secret;
        }

        @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 have a console without a terminal.
        private String typed() {
            Console console = System.console();
            if (console == null) {
                throw new IllegalArgumentException(
                        "Typing cannot be hidden while the output is redirected. Pipe the secret in.");
            }
            return new String(
                    requireNonNullElse(console.readPassword("Value of %s: ", Terminal.escaped(key)), new char[0]));
        }

        private static String piped() throws IOException {
            try {
                return UTF_8.newDecoder()
                        .decode(ByteBuffer.wrap(System.in.readNBytes(MAX_BYTES)))
                        .toString()
                        .replaceFirst("\r?\n\\z", "");
            } catch (CharacterCodingException e) {
                throw new IllegalArgumentException("The secret is not UTF-8 text", e);
            }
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
