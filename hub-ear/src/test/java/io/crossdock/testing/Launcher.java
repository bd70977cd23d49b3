package io.crossdock.testing;

import io.crossdock.server.Ports;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The real launcher in a child process, which can be started again on the same folder and ports. */
public final class Launcher implements AutoCloseable {
    public static final Path HOME =
            Path.of(System.getProperty("crossdock.home")).normalize();

    /** The optimising compiler costs a short run more than it gives. */
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private final Path data;
    private final Path output;
    private final List<String> script = new ArrayList<>();
    private final List<String> options = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();
    private final Map<String, String> properties = new HashMap<>();

    private Path war = HOME.resolve("hub-web/target/hub-web.war");
    private int port = Ports.free();
    private int jmsPort = Ports.free();
    private Process process;

    public Launcher(Path data) {
        this.data = data;
        this.output = Unchecked.get(() -> Files.createTempFile(HOME.resolve("hub-ear/target"), "launcher-", ".txt"));
    }

    public Launcher war(Path archive) {
        war = archive;
        return this;
    }

    public Path war() {
        return war;
    }

    public Launcher ports(int http, int jms) {
        port = http;
        jmsPort = jms;
        return this;
    }

    public Launcher environment(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Launcher option(String option) {
        options.add(option);
        return this;
    }

    public Launcher property(String name, String value) {
        properties.put(name, value);
        return this;
    }

    /** Runs a distribution's script, behind a command that changes the user. */
    public Launcher distribution(List<String> userChange, Path folder) {
        script.addAll(userChange);
        script.add(folder.resolve("hub").toString());
        return environment("JAVA_HOME", System.getProperty("java.home")).environment("HUB_JAVA_OPTS", QUICK_START);
    }

    /** Starts the process, and returns once the hub is ready. */
    public Launcher start() {
        launch();
        Patience.await("the hub is ready")
                .atMost(Patience.BOOT)
                .until(() -> output().contains("  Logs ") || !process.isAlive());
        if (!process.isAlive()) {
            throw new AssertionError("The hub did not start:\n" + output());
        }
        return this;
    }

    /** Starts the process, and returns its exit status. */
    public int run() {
        launch();
        return awaitExit();
    }

    /** Sends SIGTERM, and returns the exit status. */
    public int stop() {
        process.destroy();
        return awaitExit();
    }

    /** Sends SIGKILL to the JVM. PostgreSQL lives on. */
    public void kill() {
        process.destroyForcibly();
        awaitExit();
    }

    public boolean isRunning() {
        return process != null && process.isAlive();
    }

    public long pid() {
        return process.pid();
    }

    /** What the latest start has printed. */
    public String output() {
        return Unchecked.get(() -> Files.readString(output));
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + port);
    }

    public int jmsPort() {
        return jmsPort;
    }

    public Path data() {
        return data;
    }

    /** The PostgreSQL server of this data folder, if it runs. */
    public Optional<ProcessHandle> postgres() {
        Path pidFile = data.resolve("postgres/cluster/postmaster.pid");
        return Files.notExists(pidFile)
                ? Optional.empty()
                : Unchecked.get(() -> Files.readAllLines(pidFile)).stream()
                        .findFirst()
                        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)));
    }

    @Override
    public void close() {
        if (isRunning()) {
            stop();
        } else if (process != null && process.exitValue() > 128) {
            postgres().ifPresent(ProcessHandle::destroy);
        }
    }

    private void launch() {
        if (isRunning()) {
            throw new IllegalStateException("The hub is running");
        }
        List<String> command = new ArrayList<>(script);
        if (script.isEmpty()) {
            command.addAll(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "@" + HOME.resolve("config/jvm.options"),
                    QUICK_START,
                    // The distribution's test leaves this on.
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:-BytecodeVerificationRemote"));
            properties.forEach((name, value) -> command.add("-D" + name + "=" + value));
            command.addAll(List.of(
                    "-jar", HOME.resolve("hub-server/target/hub-server.jar").toString(), "start", "--war=" + war));
        } else {
            command.add("start");
        }
        command.addAll(List.of("--data=" + data, "--port=" + port, "--jms-port=" + jmsPort));
        command.addAll(options);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(data.getRoot().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        // A developer's own settings must not point a test at a real database.
        builder.environment().keySet().removeIf(name -> name.startsWith("HUB_"));
        builder.environment().put("REDGATE_DISABLE_TELEMETRY", "true");
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().putAll(environment);
        process = Unchecked.get(builder::start);
    }

    private int awaitExit() {
        if (!Unchecked.get(() -> process.waitFor(Patience.BOOT.toSeconds(), TimeUnit.SECONDS))) {
            process.destroyForcibly();
            throw new AssertionError("The hub did not end:\n" + output());
        }
        return process.exitValue();
    }
}
