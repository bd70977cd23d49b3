package io.crossdock.bench.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
import jakarta.jms.JMSRuntimeException;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.jspecify.annotations.Nullable;

/** Publishes to one topic, one publication after the other, and sends each again until it is acknowledged. */
final class Publisher implements AutoCloseable {
    static final int SNAPSHOT_SIZE = 20;

    enum Way {
        REST,
        /** A part over REST, then a notification through the broker, which is sent twice now and then. */
        NOTIFICATION,
        MESSAGE,
        SNAPSHOT
    }

    final String topic;
    final Way way;
    final List<Evidence.Told> told = new ArrayList<>();

    private final Cluster cluster;
    private final Front hub;
    private final List<ActiveMQConnectionFactory> brokers;
    private @Nullable JMSContext jms;
    private int connections;

    Publisher(Cluster cluster, String topic, Way way) {
        this.cluster = cluster;
        this.topic = topic;
        this.way = way;
        hub = new Front(cluster.nodePorts, cluster.key);
        brokers = cluster.brokerPorts.stream()
                .map(port -> new ActiveMQConnectionFactory("tcp://127.0.0.1:" + port + "?callTimeout=10000"))
                .toList();
    }

    static boolean isEmptySnapshot(int serial) {
        return serial % 5 == 3;
    }

    void publishNext() throws IOException, InterruptedException {
        int serial = told.size();
        String attributes = "{\"serial\":" + serial + "}";
        String query = "?attributes=" + URLEncoder.encode(attributes, UTF_8);
        String eventId = switch (way) {
            case REST, SNAPSHOT ->
                Front.insist(() -> hub.send(
                                "POST",
                                "/publications/" + topic + "/publish" + query,
                                "text/csv",
                                csv(serial),
                                "n" + serial))
                        .path("id")
                        .asText();
            case MESSAGE -> {
                send(
                        "hub.publications",
                        Map.of(
                                "DXPublicationName",
                                topic,
                                "contentType",
                                "text/csv",
                                "idempotencyKey",
                                "n" + serial,
                                "DXAttributes",
                                attributes),
                        csv(serial));
                yield null;
            }
            case NOTIFICATION -> {
                // An upload without an answer may yet arrive, so its event is left open for good.
                String id = Front.insist(() -> {
                    String opened = hub.send(
                                    "POST", "/publications/" + topic + "/start" + query, "text/plain", "", null)
                            .path("id")
                            .asText();
                    hub.send("PUT", "/events/" + opened + "/parts/1", "text/csv", csv(serial), null);
                    return opened;
                });
                for (int times = serial % 10 == 0 ? 2 : 1; times > 0; times--) {
                    send("hub.notifications", Map.of("DXEventId", id, "DXNotifySubscribers", "True"), "");
                }
                yield id;
            }
        };
        told.add(new Evidence.Told(serial, eventId));
    }

    @Override
    public void close() {
        brokers.forEach(ActiveMQConnectionFactory::close);
    }

    private String csv(int serial) {
        IntStream items = way == Way.SNAPSHOT
                ? IntStream.range(0, isEmptySnapshot(serial) ? 0 : SNAPSHOT_SIZE)
                : IntStream.of(2 * serial, 2 * serial + 1, Evidence.HOT);
        return items.mapToObj(item -> item + "," + serial + "\n").collect(Collectors.joining("", "item,serial\n", ""));
    }

    private void send(String queue, Map<String, String> properties, String body)
            throws IOException, InterruptedException {
        Front.insist(() -> {
            try {
                JMSContext context = jms == null
                        ? brokers.get(connections++ % brokers.size()).createContext("main", cluster.key)
                        : jms;
                jms = context;
                JMSProducer producer = context.createProducer();
                properties.forEach(producer::setProperty);
                return producer.send(context.createQueue(queue), body);
            } catch (JMSRuntimeException e) {
                JMSContext broken = jms;
                jms = null;
                try (broken) {
                    throw new IOException(e);
                }
            }
        });
    }
}
