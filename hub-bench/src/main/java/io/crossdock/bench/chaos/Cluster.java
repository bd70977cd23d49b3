package io.crossdock.bench.chaos;

import com.google.common.collect.Iterables;
import io.crossdock.bench.rig.Await;
import io.crossdock.bench.rig.Rig;
import io.crossdock.bench.rig.Sql;
import io.crossdock.server.DataFolder;
import io.crossdock.server.EmbeddedPostgres;
import io.crossdock.server.Ports;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two nodes, a broker pair and a PostgreSQL. The first node reaches the others over wires that can be cut. */
final class Cluster {
    final String key = UUID.randomUUID().toString();
    final List<Integer> nodePorts = List.of(Ports.free(), Ports.free());
    final List<Integer> brokerPorts = List.of(Ports.free(), Ports.free());
    final List<Supervised> nodes = new ArrayList<>();
    final List<Supervised> brokers = new ArrayList<>();
    final List<Wire> brokerWires = new ArrayList<>();
    final Wire databaseWire;
    final Sql hubDatabase;
    final Sql targetDatabase;

    private final Rig rig;
    private final Path postgresPid;

    Cluster(Rig rig) throws Exception {
        this.rig = rig;
        DataFolder services = DataFolder.at(rig.folder().resolve("services"));
        EmbeddedPostgres postgres = rig.own(() -> EmbeddedPostgres.start(services));
        postgresPid = services.root().resolve("postgres/cluster/postmaster.pid");
        hubDatabase = new Sql(postgres.database("hub"));
        targetDatabase = new Sql(postgres.database("target"));
        int databasePort = URI.create(hubDatabase.database().url().substring("jdbc:".length()))
                .getPort();
        databaseWire = rig.own(() -> new Wire(databasePort));

        Map<String, String> settings = new HashMap<>(hubDatabase.settings("HUB_DB"));
        settings.putAll(Map.of(
                "HUB_BROKER_PASSWORD",
                UUID.randomUUID().toString(),
                "HUB_ADMIN_KEY",
                key,
                "HUB_SECRET_KEY",
                services.secrets().encryptionKey()));
        for (int port : brokerPorts) {
            brokerWires.add(rig.own(() -> new Wire(port)));
            brokers.add(launch("broker-" + port, settings, "broker", "brokers", "--jms-port=" + port));
        }
        settings.put(
                "HUB_BROKER_URL", urlOf(brokerWires.stream().map(Wire::port).toList()));
        settings.put("HUB_DB_URL", "jdbc:postgresql://127.0.0.1:" + databaseWire.port() + "/hub");
        nodes.add(launch("node-a", settings, "start", "node-a", "--port=" + nodePorts.get(0)));
        settings.put("HUB_BROKER_URL", urlOf(brokerPorts));
        settings.put("HUB_DB_URL", hubDatabase.database().url());
        nodes.add(launch("node-b", settings, "start", "node-b", "--port=" + nodePorts.get(1)));
        supervise();
        awaitNodes();
    }

    void awaitNodes() throws Exception {
        Await.until(
                "both nodes",
                Faults.LOOK_AGAIN,
                () -> nodes.get(0).isReady() && nodes.get(1).isReady());
    }

    ProcessHandle activeBroker() throws Exception {
        Await.until(
                "a broker",
                Faults.LOOK_AGAIN,
                () -> brokers.get(0).isReady() || brokers.get(1).isReady());
        return brokers.get(brokers.get(0).isReady() ? 0 : 1).process();
    }

    /** The server first, so that it starts no further process while the others are signalled. */
    List<ProcessHandle> postgres() throws Exception {
        Await.until("the database", Faults.LOOK_AGAIN, this::hasDatabase);
        ProcessHandle server = ProcessHandle.of(
                        Long.parseLong(Files.readAllLines(postgresPid).get(0)))
                .orElseThrow();
        return Stream.concat(Stream.of(server), server.descendants()).toList();
    }

    private boolean hasDatabase() {
        try {
            return hubDatabase.number("select 1") == 1;
        } catch (SQLException away) {
            return false;
        }
    }

    private Supervised launch(String name, Map<String, String> settings, String command, String data, String port)
            throws Exception {
        Path folder = rig.folder();
        return rig.own(() -> new Supervised(
                rig.home(), folder.resolve(name + ".log"), settings, command, "--data=" + folder.resolve(data), port));
    }

    private void supervise() throws Exception {
        ExecutorService supervisor = Executors.newSingleThreadExecutor();
        rig.<AutoCloseable>own(() -> supervisor::shutdownNow);
        Future<?> unused = supervisor.submit(() -> {
            while (!rig.isClosed()) {
                for (Supervised process : Iterables.concat(brokers, nodes)) {
                    process.startIfEnded();
                }
                Thread.sleep(500);
            }
            return true;
        });
    }

    private static String urlOf(List<Integer> ports) {
        return ports.stream().map(port -> "tcp://127.0.0.1:" + port).collect(Collectors.joining(","));
    }
}
