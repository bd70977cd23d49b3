package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Launcher;
import io.crossdock.testing.Patience;
import io.crossdock.testing.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Another program, with no setting of the developer's own hub. */
record Program(Path folder, Map<String, String> environment) {
    static final String JAVA_HOME = System.getProperty("java.home");

    record Ended(int status, String output) {}

    /** Fails the test unless it succeeds, and returns what it printed. */
    String ok(String... command) {
        Ended ended = run(command);
        assertThat(ended.status())
                .as("%s: %s", List.of(command), ended.output())
                .isZero();
        return ended.output();
    }

    Ended run(String... command) {
        return Unchecked.get(() -> {
            Path output = Files.createTempFile(Launcher.HOME.resolve("hub-ear/target"), "program-", ".txt");
            Process process = start(output, command);
            if (!process.waitFor(Patience.BOOT.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly();
            }
            return new Ended(process.waitFor(), Files.readString(output));
        });
    }

    Process start(Path output, String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("HUB_"));
        builder.environment().put("JAVA_HOME", JAVA_HOME);
        builder.environment().putAll(environment);
        return builder.start();
    }

    /** One of the launcher's commands, as {@code ./hub} would run it. */
    static Ended hub(String... arguments) {
        return new Program(Launcher.HOME, Map.of("REDGATE_DISABLE_TELEMETRY", "true"))
                .run(Stream.concat(
                                Stream.of(
                                        JAVA_HOME + "/bin/java",
                                        "-XX:TieredStopAtLevel=1",
                                        "-jar",
                                        "hub-server/target/hub-server.jar"),
                                Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
