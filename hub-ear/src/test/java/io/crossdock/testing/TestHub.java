package io.crossdock.testing;

import io.crossdock.broker.Database;
import io.crossdock.server.DataFolder;
import io.crossdock.server.EmbeddedPostgres;
import io.crossdock.server.Ports;
import io.crossdock.testing.inside.ClockServlet;
import io.crossdock.testing.inside.SettingServlet;
import io.crossdock.testing.inside.SteppedClock;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.FileUtils;

/** The hub that the tests of one JVM share, and what can be done to it from outside. */
public final class TestHub {
    public static final TestHub SHARED = new TestHub(Launcher.HOME.resolve(
            "hub-ear/target/hub-data-" + ProcessHandle.current().pid()));

    private final String adminKey = UUID.randomUUID().toString();
    private final int mailPort = Ports.free();
    private final Launcher launcher;
    private Duration offset = Duration.ZERO;
    private boolean databaseAway;
    private Sql database;
    private Sql targetDatabase;

    private TestHub(Path data) {
        launcher = new Launcher(data)
                .environment("HUB_ADMIN_KEY", adminKey)
                .environment("HUB_SMTP_URL", "smtp://127.0.0.1:" + mailPort)
                .environment("HUB_MAIL_FROM", "hub@example.com");
    }

    public URI url() {
        return launcher.url();
    }

    public int jmsPort() {
        return launcher.jmsPort();
    }

    /** Where on loopback the hub sends mail. Nothing listens there until a test starts a server. */
    public int mailPort() {
        return mailPort;
    }

    /** The admin key of the account {@code main}. */
    public Api admin() {
        return new Api(url(), jmsPort(), "main", adminKey);
    }

    /** {@code DATA/files}, with a folder for each account. */
    public Path files() {
        return Unchecked.get(() -> data().files());
    }

    /** The hub's own database. */
    public Sql database() {
        return database;
    }

    /** A database for subscribers' tables, with a user of its own. All tests share it, so name tables uniquely. */
    public Sql targetDatabase() {
        return targetDatabase;
    }

    public Launcher launcher() {
        return launcher;
    }

    /** The time on the hub's clock. */
    public Instant now() {
        return Instant.now().plus(offset);
    }

    /** Moves the hub's clock forward for good. A running hub sweeps before this returns. */
    public void advance(Duration step) {
        if (step.isNegative()) {
            throw new IllegalArgumentException("The clock only moves forward");
        }
        offset = offset.plus(step);
        launcher.property(SteppedClock.OFFSET_PROPERTY, Long.toString(offset.toMillis()));
        if (launcher.isRunning()) {
            setClock(url());
        }
    }

    /** Both nodes sweep at the same moment. */
    public void advanceWith(Launcher other, Duration step) {
        offset = offset.plus(step);
        CompletableFuture<Void> there = CompletableFuture.runAsync(() -> setClock(other.url()));
        advance(Duration.ZERO);
        there.join();
    }

    /** Changes a setting that the hub reads at each use, until the result is closed. */
    public AutoCloseable set(String setting, String value) {
        URI servlet = url().resolve(SettingServlet.PATH + "?name=" + setting);
        new Request("PUT", servlet).body("text/plain", value).send().expect(204);
        return () -> new Request("DELETE", servlet).send().expect(204);
    }

    private void setClock(URI node) {
        new Request("POST", node.resolve(ClockServlet.PATH + "?offset=" + offset.toMillis()))
                .send()
                .expect(204);
    }

    /** {@code kill -9}. Leases that the hub held last until the clock has passed them. */
    public void kill() {
        launcher.kill();
    }

    /** Starts the hub after {@link #kill}, on the same ports and with the same clock. */
    public void restart() {
        launcher.start();
    }

    /** Ends every connection to the hub's own database, and refuses new ones. */
    public void takeDatabaseAway() {
        databaseAway = true;
        superuser().execute("alter database hub allow_connections false");
        superuser().rows("select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = 'hub'");
    }

    public void bringDatabaseBack() {
        superuser().execute("alter database hub allow_connections true");
        databaseAway = false;
        if (launcher.isRunning()) {
            awaitReady();
        }
    }

    /** {@code kill -9} of PostgreSQL. Returns once the launcher has started another and the hub is ready. */
    public void killDatabase() {
        ProcessHandle killed = launcher.postgres().orElseThrow();
        killed.destroyForcibly();
        Patience.await("another PostgreSQL runs")
                .ignoreExceptions()
                .until(() ->
                        launcher.postgres().orElseThrow().pid() != killed.pid() && database.number("select 1") == 1);
        awaitReady();
    }

    /** Starts an equal node on this hub's database and broker. Its clock moves only by {@link #advanceWith}. */
    public Launcher secondNode() {
        Launcher node = new Launcher(Unchecked.get(
                        () -> Files.createTempDirectory(launcher.data().getParent(), "node-")))
                .war(launcher.war())
                .property(SteppedClock.OFFSET_PROPERTY, Long.toString(offset.toMillis()))
                .environment("HUB_DB_URL", database.url())
                .environment("HUB_DB_USER", database.user())
                .environment("HUB_DB_PASSWORD", database.password())
                .environment("HUB_BROKER_URL", "tcp://127.0.0.1:" + jmsPort())
                .environment("HUB_BROKER_PASSWORD", secret("broker-password"))
                .environment("HUB_SECRET_KEY", secret("secret-key"));
        return node.start();
    }

    /** For what several tests share. */
    public void closeAtEnd(Runnable closing) {
        Runtime.getRuntime().addShutdownHook(new Thread(closing));
    }

    private String secret(String name) {
        return Unchecked.get(
                () -> Files.readString(launcher.data().resolve("secrets").resolve(name))
                        .strip());
    }

    void start(Path war) {
        Unchecked.run(() -> FileUtils.deleteDirectory(launcher.data().toFile()));
        closeAtEnd(launcher::close);
        launcher.war(war).start();
        database = open("hub");
        targetDatabase = open("target");
    }

    /** Undoes what a failed test may have left, so that the next one finds a working hub. */
    void repair() {
        if (databaseAway) {
            bringDatabaseBack();
        }
        if (!launcher.isRunning()) {
            restart();
        }
    }

    private void awaitReady() {
        Patience.await("the hub is ready").until(() -> admin().isHubReady());
    }

    private Sql open(String name) {
        Database opened = Unchecked.get(() -> EmbeddedPostgres.database(data(), name));
        return new Sql(opened);
    }

    private Sql superuser() {
        return new Sql(Unchecked.get(() -> EmbeddedPostgres.superuser(data())));
    }

    private DataFolder data() {
        return DataFolder.at(launcher.data());
    }
}
