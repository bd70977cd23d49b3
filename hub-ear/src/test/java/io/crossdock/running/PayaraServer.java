package io.crossdock.running;

import io.crossdock.server.Ports;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Patience;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import org.apache.commons.compress.archivers.examples.Expander;

/** A Payara Server, set up as docs/running.md describes. */
final class PayaraServer implements AutoCloseable {
    private final int port = Ports.free();
    private final int adminPort = Ports.free();
    private final Path folder;
    private final Path domain;
    private final Map<String, String> environment;

    PayaraServer(Path folder, Map<String, String> environment) throws IOException, TransformerException {
        this.folder = folder;
        this.domain = folder.resolve("payara6/glassfish/domains/domain1");
        this.environment = environment;
        new Expander().expand("zip", Path.of(System.getProperty("payara.server.zip")), folder);
        prepareDomain();
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + port);
    }

    long pid() throws IOException {
        return Long.parseLong(Files.readString(domain.resolve("config/pid")).strip());
    }

    void asadmin(String... arguments) throws IOException, InterruptedException {
        Path output = folder.resolve("asadmin.txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + folder,
                "-jar",
                folder.resolve("payara6/glassfish/modules/admin-cli.jar").toString(),
                "--host=127.0.0.1",
                "--port=" + adminPort));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        if (!process.waitFor(Patience.BOOT.toSeconds(), TimeUnit.SECONDS) || process.exitValue() != 0) {
            process.destroyForcibly();
            throw new AssertionError(Files.readString(output) + "See " + domain.resolve("logs/server.log"));
        }
    }

    @Override
    public void close() throws IOException {
        if (Files.exists(domain.resolve("config/pid"))) {
            ProcessHandle.of(pid()).ifPresent(ProcessHandle::destroyForcibly);
        }
    }

    private void prepareDomain() throws IOException, TransformerException {
        Path settings = domain.resolve("config/domain.xml");
        Path original = Files.move(settings, folder.resolve("original-domain.xml"));
        Transformer preparation = TransformerFactory.newDefaultInstance()
                .newTransformer(new StreamSource(
                        Launcher.HOME.resolve("config/payara-server.xsl").toFile()));
        preparation.setParameter("port", port);
        preparation.setParameter("admin-port", adminPort);
        preparation.transform(new StreamSource(original.toFile()), new StreamResult(settings.toFile()));
    }
}
