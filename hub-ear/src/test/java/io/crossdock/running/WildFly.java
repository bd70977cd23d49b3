package io.crossdock.running;

import io.crossdock.server.Ports;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Patience;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.examples.Expander;

/** A WildFly with the hub on it, set up as docs/application-servers.md describes. */
final class WildFly implements AutoCloseable {
    private final int port = Ports.free();
    private final Process process;

    WildFly(Path folder, Map<String, String> environment) throws IOException {
        new Expander().expand("zip", Path.of(System.getProperty("wildfly.zip")), folder);
        Path home = folder.resolve("wildfly-39.0.1.Final");
        Map<String, String> withHeap = new HashMap<>(environment);
        withHeap.put("JAVA_OPTS", "-Xmx1g -XX:+UseParallelGC");
        Program program = new Program(home, withHeap);
        program.ok("sh", "bin/jboss-cli.sh", "--file=" + Launcher.HOME.resolve("config/wildfly.cli"));
        for (String built : List.of("hub-rar/target/hub-rar.rar", "hub-ear/target/hub.ear")) {
            Files.copy(
                    Launcher.HOME.resolve(built),
                    home.resolve("standalone/deployments")
                            .resolve(Path.of(built).getFileName()));
        }
        Path output = folder.resolve("wildfly.txt");
        process = program.start(
                output,
                "sh",
                "bin/standalone.sh",
                "-c",
                "standalone-full.xml",
                "-Djboss.http.port=" + port,
                "-Djboss.management.http.port=" + Ports.free());
        Patience.await("WildFly")
                .atMost(Patience.BOOT)
                .until(() -> Files.readString(output).matches("(?s).*WFLYSRV002[56].*") || !process.isAlive());
        if (!Files.readString(output).contains("WFLYSRV0025")) {
            close();
            throw new AssertionError("WildFly did not start cleanly; see " + output);
        }
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + port);
    }

    long pid() {
        return process.children().findFirst().orElseThrow().pid();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
