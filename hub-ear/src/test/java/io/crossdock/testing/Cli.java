package io.crossdock.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the command line's real jar, from the project's root. */
public record Cli(String url, String key) {
    public record Result(int exit, String out, String err) {
        public Result expect(int code) {
            assertThat(exit).as(toString()).isEqualTo(code);
            return this;
        }

        public JsonNode json() {
            return Json.parse(out);
        }
    }

    public static Cli of(Api api) {
        return new Cli(api.url().toString(), api.key());
    }

    /** Fails the test unless the command succeeds. */
    public Result ok(String... arguments) {
        return run(arguments).expect(0);
    }

    public Result run(String... arguments) {
        return pipe("", arguments);
    }

    public Result pipe(String input, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx64m",
                "-jar",
                "hub-client/target/hub-client.jar"));
        command.addAll(List.of(arguments));
        return Unchecked.get(() -> {
            Path out = Files.createTempFile("hub", ".out");
            Path err = Files.createTempFile("hub", ".err");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(Launcher.HOME.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().putAll(Map.of("HUB_URL", url, "HUB_API_KEY", key, "LC_ALL", "C.UTF-8"));
            builder.environment().remove("JAVA_TOOL_OPTIONS");
            Process process = builder.start();
            try {
                try (OutputStream in = process.getOutputStream()) {
                    in.write(input.getBytes(UTF_8));
                }
                assertThat(process.waitFor(Patience.ANSWER.toSeconds(), TimeUnit.SECONDS))
                        .as("the command ends")
                        .isTrue();
                return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
            } finally {
                process.destroyForcibly();
                Files.delete(out);
                Files.delete(err);
            }
        });
    }
}
