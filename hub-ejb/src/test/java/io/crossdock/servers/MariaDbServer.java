package io.crossdock.servers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The machine's MariaDB, run on loopback from a folder of its own until the tests end. */
public final class MariaDbServer {
    private static final Duration BOOT = Duration.ofMinutes(2);
    private static final String ADMIN_PASSWORD = UUID.randomUUID().toString();
    private static MariaDbServer shared;

    private final Path folder = Files.createTempDirectory("crossdock-mariadb");
    private final Path log = folder.resolve("log");
    private final int port = freePort();

    private MariaDbServer() throws IOException, InterruptedException {
        if (start("mariadb-install-db", "--skip-test-db", "--auth-root-authentication-method=socket")
                        .waitFor()
                != 0) {
            throw new IllegalStateException("MariaDB could not be set up: " + Files.readString(log));
        }
        Path setUp = Files.writeString(folder.resolve("set-up.sql"), """
                create user admin@'127.0.0.1' identified by '%s';
                grant all on *.* to admin@'127.0.0.1' with grant option;
                """.formatted(ADMIN_PASSWORD));
        Process server = start(
                "mariadbd",
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--socket=" + folder.resolve("socket"),
                "--init-file=" + setUp,
                "--skip-name-resolve",
                "--character-set-server=utf8mb4",
                // As lax as a user's server may be.
                "--sql-mode=");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.destroyForcibly().onExit().join();
            FileUtils.deleteQuietly(folder.toFile());
        }));
        long deadline = System.nanoTime() + BOOT.toNanos();
        while (!Files.readString(log).contains("ready for connections")) {
            if (server.waitFor(50, TimeUnit.MILLISECONDS) || System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("MariaDB did not start: " + Files.readString(log));
            }
        }
    }

    public static synchronized MariaDbServer shared() {
        if (shared == null) {
            try {
                shared = new MariaDbServer();
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
        return shared;
    }

    public int port() {
        return port;
    }

    /** Makes a user who owns a database of the same name, and returns its url. */
    public String createUser(String name, String password) {
        asAdmin("create database %1$s; create user %1$s identified by '%2$s'; grant all on %1$s.* to %1$s"
                .formatted(name, password));
        return "jdbc:mariadb://127.0.0.1:" + port + "/" + name;
    }

    public void asAdmin(String sql) {
        try (Connection admin = DriverManager.getConnection(
                        "jdbc:mariadb://127.0.0.1:" + port + "/?allowMultiQueries=true", "admin", ADMIN_PASSWORD);
                Statement statement = admin.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private Process start(String program, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                find(program), "--no-defaults", "--datadir=" + folder.resolve("data"), "--innodb-log-file-size=16M"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--user=root");
        }
        command.addAll(List.of(options));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    private static String find(String program) {
        return Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":"))
                .map(directory -> Path.of(directory, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        program + " is needed to test the MariaDB target. Install mariadb-server."))
                .toString();
    }

    private static int freePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }
}
