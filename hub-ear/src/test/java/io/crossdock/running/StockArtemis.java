package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Launcher;
import io.crossdock.testing.Patience;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.examples.Expander;

/** Apache's own distribution of Artemis, set up as docs/application-servers.md describes. */
final class StockArtemis implements AutoCloseable {
    private final Process process;

    /** @param environment the hub's settings, and the port */
    StockArtemis(Path folder, Map<String, String> environment) throws IOException {
        new Expander().expand("zip", Path.of(System.getProperty("artemis.zip")), folder);
        Path instance = folder.resolve("broker");
        Program program = new Program(folder, environment);
        program.ok(
                "sh",
                "apache-artemis-2.40.0/bin/artemis",
                "create",
                instance.toString(),
                "--silent",
                "--no-web",
                "--no-autotune",
                "--nio",
                "--user",
                "unused",
                "--password",
                "unused",
                "--require-login",
                "--java-memory",
                "512M");
        Files.copy(
                Launcher.HOME.resolve("config/broker.xml"),
                instance.resolve("etc/broker.xml"),
                StandardCopyOption.REPLACE_EXISTING);
        for (String library : List.of("hub-broker.jar", "postgresql.jar")) {
            Files.copy(
                    Launcher.HOME.resolve("hub-server/target/lib").resolve(library),
                    instance.resolve("lib").resolve(library));
        }
        Path bootstrap = instance.resolve("etc/bootstrap.xml");
        Files.writeString(
                bootstrap,
                Files.readString(bootstrap)
                        .replaceFirst(
                                "<jaas-security[^>]*>",
                                "<security-manager class-name=\"io.crossdock.broker.HubSecurity\"/>"));
        Path output = folder.resolve("artemis.txt");
        process = program.start(output, "sh", instance.resolve("bin/artemis").toString(), "run");
        Patience.await("the broker")
                .until(() -> Files.readString(output).contains("Server is now active") || !process.isAlive());
        assertThat(process.isAlive()).as(Files.readString(output)).isTrue();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
