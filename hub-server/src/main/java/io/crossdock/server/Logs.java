package io.crossdock.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.logging.LogManager;

/** Keeps the terminal for the launcher's few lines. */
final class Logs {
    private Logs() {}

    /** Sends all logging, and whatever libraries print, to files in this folder. */
    static void redirectTo(Path folder) throws IOException {
        Properties settings = new Properties();
        settings.load(new StringReader(Config.text("logging.properties")));
        settings.setProperty(
                "java.util.logging.FileHandler.pattern", folder.toString().replace("%", "%%") + "/hub.%g.log");
        // Payara sets logging up once more, from the file that this property names.
        Path file = folder.resolve("logging.properties");
        try (OutputStream out = Files.newOutputStream(file)) {
            settings.store(out, "Written at each start from config/logging.properties");
        }
        System.setProperty("java.util.logging.config.file", file.toString());
        LogManager.getLogManager().readConfiguration();

        PrintStream printed = new PrintStream(
                new FileOutputStream(folder.resolve("stdout.log").toFile()), true, UTF_8);
        System.setOut(printed);
        System.setErr(printed);
    }
}
