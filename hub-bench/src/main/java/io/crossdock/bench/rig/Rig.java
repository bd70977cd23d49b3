package io.crossdock.bench.rig;

import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Work;
import io.crossdock.server.DataFolder;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.FileHandler;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A new PostgreSQL and Artemis as the hub configures them, and on first use a hub and a peer on them. */
public final class Rig implements AutoCloseable {
    private static final int LOG_LINES = 40;

    private final Cleanup cleanup = new Cleanup();
    private final Path home;
    private final Path folder;
    private final AtomicInteger names = new AtomicInteger();
    private @Nullable Services services;
    private @Nullable Hub hub;
    private @Nullable Peer peer;

    /** The system's temporary folder may be in memory, where fsync costs nothing, so the files go into the checkout. */
    public Rig(Path home) {
        this.home = home.toAbsolutePath();
        folder = this.home.resolve("target/bench-" + ProcessHandle.current().pid());
    }

    /** It goes with the rig. */
    public Path folder() throws Exception {
        if (Files.notExists(folder)) {
            cleanup.<AutoCloseable>own(() -> () -> FileUtils.deleteDirectory(folder.toFile()));
            cleanup.own(this::logToFile);
        }
        return folder;
    }

    private Services services() throws Exception {
        if (services == null) {
            services = new Services(DataFolder.at(folder().resolve("services")), cleanup);
        }
        return services;
    }

    public Hub hub() throws Exception {
        if (hub == null) {
            hub = new Hub(home, folder, services(), cleanup);
        }
        return hub;
    }

    public Peer peer() throws Exception {
        if (peer == null) {
            peer = new Peer(home, folder, services(), cleanup);
        }
        return peer;
    }

    /** The peer's database, for a comparison with plain SQL. */
    public Sql plainDatabase() throws Exception {
        return services().peerDatabase;
    }

    public Sample timeInDatabase(Work work) throws Exception {
        return services().time(ProcessHandle.current(), work);
    }

    /** The database that subscribers' tables are in. */
    public Sql target() throws Exception {
        return services().targetDatabase;
    }

    /** The project's root. */
    public Path home() {
        return home;
    }

    /** A name that no earlier pass has used. */
    public String freshName() {
        return "t" + names.incrementAndGet();
    }

    /** A place for a file that goes with the rig. */
    public Path file(String name) throws Exception {
        services();
        return folder.resolve(name);
    }

    public <T extends AutoCloseable> T own(Callable<T> start) throws Exception {
        return cleanup.own(start);
    }

    public boolean isClosed() {
        return cleanup.isClosed();
    }

    /** The logs go with the rig, so a failure shows their ends first. */
    public void printLogs(PrintStream out) throws IOException {
        for (String name : List.of(
                "hub.log",
                "hub/logs/hub.0.log",
                "node-a/logs/hub.0.log",
                "node-b/logs/hub.0.log",
                "peer.log",
                "broker.log",
                "services/logs/postgres.log")) {
            if (Files.exists(folder.resolve(name))) {
                List<String> lines = Files.readAllLines(folder.resolve(name));
                out.println("--- " + name);
                lines.stream().skip(Math.max(0, lines.size() - LOG_LINES)).forEach(out::println);
            }
        }
    }

    @Override
    public void close() {
        cleanup.close();
    }

    private AutoCloseable logToFile() throws IOException {
        FileHandler log = new FileHandler(
                Files.createDirectories(folder).resolve("broker.log").toString().replace("%", "%%"));
        log.setFormatter(new SimpleFormatter());
        Logger.getLogger("").addHandler(log);
        return () -> {
            Logger.getLogger("").removeHandler(log);
            log.close();
        };
    }
}
