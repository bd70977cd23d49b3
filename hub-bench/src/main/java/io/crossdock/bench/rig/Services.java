package io.crossdock.bench.rig;

import com.google.common.collect.Lists;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.CpuTime;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Work;
import io.crossdock.server.DataFolder;
import io.crossdock.server.EmbeddedBroker;
import io.crossdock.server.EmbeddedPostgres;
import io.crossdock.server.Ports;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.Queue;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** The PostgreSQL and the broker that hub and peer share. Each has a database of its own. */
final class Services {
    final Sql hubDatabase;
    final Sql peerDatabase;
    final Sql targetDatabase;
    final EmbeddedBroker broker;
    private final Sql superuser;
    private final ProcessHandle postgres;

    Services(DataFolder data, Cleanup cleanup) throws Exception {
        EmbeddedPostgres server = cleanup.own(() -> EmbeddedPostgres.start(data));
        hubDatabase = new Sql(server.database("hub"));
        peerDatabase = new Sql(server.database("peer"));
        targetDatabase = new Sql(server.database("target"));
        superuser = new Sql(EmbeddedPostgres.superuser(data));
        for (String setting : List.of("fsync", "synchronous_commit")) {
            Check.equal(setting, "on", superuser.text("show " + setting));
        }
        postgres = ProcessHandle.of(
                        superuser.number("select pid from pg_stat_activity where backend_type = 'checkpointer'"))
                .flatMap(ProcessHandle::parent)
                .orElseThrow();
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), Ports.free());
        broker = cleanup.own(() -> EmbeddedBroker.start(data, address, hubDatabase.database()));
    }

    /** The environment that gives a process this database and the broker. */
    Map<String, String> settings(Sql sql) {
        Map<String, String> settings = new HashMap<>(sql.settings("HUB_DB"));
        settings.put("HUB_BROKER_URL", broker.url());
        settings.put("HUB_BROKER_USER", broker.user().name());
        settings.put("HUB_BROKER_PASSWORD", broker.user().password());
        return settings;
    }

    /** What the preparation left for autovacuum and the checkpointer is done first, outside the time. */
    void settle() throws SQLException {
        hubDatabase.execute("vacuum analyze");
        peerDatabase.execute("vacuum analyze");
        targetDatabase.execute("vacuum analyze");
        superuser.execute("checkpoint");
    }

    Sample time(ProcessHandle worker, Work work) throws Exception {
        settle();
        return watch(worker, work);
    }

    Sample watch(ProcessHandle worker, Work work) throws Exception {
        Sample before = cpuSoFar(worker);
        long start = System.nanoTime();
        work.run();
        double seconds = (System.nanoTime() - start) / 1e9;
        Sample used = cpuSoFar(worker).since(before);
        return new Sample(seconds, used.cpu(), used.databaseCpu(), used.brokerCpu());
    }

    void createQueueLike(String model, String name) throws Exception {
        ActiveMQServer server = broker.server();
        server.getAddressSettingsRepository()
                .addMatch(name, server.getAddressSettingsRepository().getMatch(model));
        server.createQueue(
                QueueConfiguration.of(name).setRoutingType(RoutingType.ANYCAST).setAutoCreateAddress(true));
    }

    /** Pauses the queue, and sends it persistent messages over the network. */
    Queue fill(String name, String user, String password, List<String> bodies) {
        Queue queue = broker.server().locateQueue(name);
        queue.pause();
        try (ActiveMQConnectionFactory factory = new ActiveMQConnectionFactory(broker.url());
                JMSContext jms = factory.createContext(user, password, JMSContext.SESSION_TRANSACTED)) {
            JMSProducer producer = jms.createProducer();
            jakarta.jms.Queue destination = jms.createQueue(name);
            for (List<String> batch : Lists.partition(bodies, 1_000)) {
                batch.forEach(body -> producer.send(destination, body));
                jms.commit();
            }
        }
        return queue;
    }

    private Sample cpuSoFar(ProcessHandle worker) throws IOException {
        return new Sample(0, CpuTime.of(worker), CpuTime.withChildren(postgres), CpuTime.of(ProcessHandle.current()));
    }
}
