package io.crossdock.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.Console;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Reads a secret from a hidden prompt or from standard input, so that it is in no command line. */
final class Secret {
    /** Above the hub's own limit, so that the hub words the refusal. */
    private static final int MAX_BYTES = 4 << 20;

    private Secret() {}

    static String read(String prompt) throws IOException {
        String secret = Terminal.isTerminal(Terminal.IN) ? typed(prompt) : piped();
        // Such as from a command that failed, and it would replace a secret that nobody can read back.
        if (secret.isEmpty()) {
            throw new IllegalArgumentException("The secret is empty");
        }
        return secret;
    }

    @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 have a console without a terminal.
    private static String typed(String prompt) {
        Console console = System.console();
        if (console == null) {
            throw new IllegalArgumentException(
                    "Typing cannot be hidden while the output is redirected. Pipe the secret in.");
        }
        return new String(requireNonNullElse(console.readPassword("%s: ", Terminal.escaped(prompt)), new char[0]));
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
