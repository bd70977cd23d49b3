package io.crossdock.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The standard streams. All text leaves through here, so that none of it can control a terminal. */
final class Terminal {
    static final int IN = 0;
    static final int OUT = 1;
    static final int ERR = 2;

    /** Unlike System.out, this one reports a full disk. */
    static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);

    private static final PrintStream STDERR = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);

    /** Control characters, line separators, and the marks that reorder text. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\x{2028}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Terminal() {}

    /** The escapes are those of JSON and YAML, so a quoted string keeps its value. */
    static String escaped(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(
                        found -> String.format("\\\\u%04x", (int) found.group().charAt(0)));
    }

    static void print(String line) {
        print(Stream.of(line));
    }

    static void print(Stream<String> lines) {
        write(lines.map(line -> escaped(line) + "\n").collect(joining()));
    }

    static void printJson(JsonNode document) {
        print(document.toPrettyString().lines());
    }

    /** Shows data to a person, with its tabs and line ends. */
    static void show(InputStream data) throws IOException {
        Reader reader = new InputStreamReader(data, UTF_8);
        char[] buffer = new char[8_192];
        for (int count; (count = reader.read(buffer)) >= 0; ) {
            write(Stream.of(new String(buffer, 0, count).replace("\r", "").split("(?=[\t\n])|(?<=[\t\n])"))
                    .map(piece -> piece.equals("\t") || piece.equals("\n") ? piece : escaped(piece))
                    .collect(joining()));
        }
    }

    static void note(String line) {
        STDERR.println("hub: " + escaped(line));
    }

    /** Replaces the last line of standard error. */
    static void redraw(String line) {
        STDERR.print("\r" + escaped(line) + "\033[K");
    }

    /** Java can only tell whether input and output are both terminals, so this asks the system where it can. */
    @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 have a console without a terminal.
    static boolean isTerminal(int descriptor) {
        if (System.getProperty("os.name", "").startsWith("Windows")) {
            return System.console() != null;
        }
        try {
            return new ProcessBuilder("/bin/sh", "-c", "test -t " + descriptor)
                            .inheritIO()
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException noShell) {
            return System.console() != null;
        }
    }

    private static void write(String text) {
        try {
            STDOUT.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
