package io.crossdock.bench.chaos;

import io.crossdock.bench.rig.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A node or a broker, which is started again whenever it ends, as a service manager would. */
final class Supervised implements AutoCloseable {
    private final String name;
    private final ProcessBuilder command;
    private final Path output;
    private Jvm jvm;
    private boolean closed;

    Supervised(Path home, Path output, Map<String, String> settings, String... arguments) throws IOException {
        this.name = output.getFileName().toString();
        this.output = output;
        // These lives are too short for the optimising compiler or the verifier to pay.
        List<String> words = new ArrayList<>(List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-jar",
                home.resolve("hub-server/target/hub-server.jar").toString()));
        words.addAll(List.of(arguments));
        command = Jvm.command(home, words, settings).redirectErrorStream(true).redirectOutput(output.toFile());
        jvm = new Jvm(name, command);
    }

    synchronized void startIfEnded() throws IOException {
        if (!closed && !jvm.handle().isAlive()) {
            jvm = new Jvm(name, command);
        }
    }

    synchronized boolean isReady() throws IOException {
        return jvm.handle().isAlive() && Files.readString(output).contains(" is ready");
    }

    synchronized ProcessHandle process() {
        return jvm.handle();
    }

    @Override
    public synchronized void close() {
        closed = true;
        jvm.handle().destroyForcibly();
        jvm.handle().onExit().join();
    }
}
