package io.crossdock.bench.rig;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.util.concurrent.RateLimiter;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Work;
import io.crossdock.server.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.activemq.artemis.core.server.Queue;

/** The hub as {@code ./hub start} runs it, on the rig's database and broker. */
public final class Hub {
    static final String QUEUE = "hub.notifications";
    private static final String ACCOUNT = "main";

    private final String key = UUID.randomUUID().toString();
    private final Services services;
    private final Path data;
    private final int port = Ports.free();
    private final Jvm jvm;
    private final Rest rest;

    Hub(Path home, Path folder, Services services, Cleanup cleanup) throws Exception {
        this.services = services;
        data = folder.resolve("hub");
        List<String> arguments = Stream.concat(
                        Stream.of(System.getenv()
                                        .getOrDefault("HUB_JAVA_OPTS", "")
                                        .split("\\s+"))
                                .filter(word -> !word.isEmpty()),
                        Stream.of(
                                "-jar",
                                home.resolve("hub-server/target/hub-server.jar").toString(),
                                "start",
                                "--data",
                                data.toString(),
                                "--port",
                                Integer.toString(port)))
                .toList();
        Path log = folder.resolve("hub.log");
        ProcessBuilder command = Jvm.command(home, arguments, services.settings(services.hubDatabase))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("HUB_ADMIN_KEY", key);
        jvm = cleanup.own(() -> new Jvm("hub", command));
        rest = cleanup.own(() -> new Rest(port, key));
        Await.until(
                "the hub's start",
                Duration.ofMillis(200),
                () -> jvm.process().isAlive() && Files.readString(log).contains("Crossdock is ready"));
    }

    public Rest rest() {
        return rest;
    }

    /** Logs in to the account of this admin key. */
    public Console console(Rest admin) throws IOException, InterruptedException {
        return new Console(port, admin.get("/me").path("account").asText(), admin);
    }

    /** For filling it faster than the hub's own calls can. */
    public Sql database() {
        return services.hubDatabase;
    }

    /** Where folder connections write. */
    public Path files() {
        return data.resolve("files").resolve(ACCOUNT);
    }

    public long databaseBytes() throws SQLException {
        return services.hubDatabase.bytes();
    }

    /** Queues notifications as any client would, and returns their paused queue. */
    public Queue enqueue(List<String> notifications) {
        return services.fill(QUEUE, ACCOUNT, key, notifications);
    }

    public Notifier notifier() {
        return new Notifier(services.broker.url(), QUEUE, ACCOUNT, key);
    }

    /** Waits until the subscription's newest event is complete. Events are delivered in order, so then all are. */
    public void awaitDelivery(String subscription, Duration interval) throws Exception {
        Await.until("the delivery to " + subscription, interval, () -> isDelivered(subscription));
    }

    private boolean isDelivered(String subscription) throws IOException {
        JsonNode newest = newestEvent(subscription);
        String status = newest.path("status").asText();
        if (!Set.of("PENDING", "PROCESSING", "COMPLETE").contains(status)
                || newest.path("attempt").asInt() > 1) {
            throw new IllegalStateException("The delivery failed: " + newest);
        }
        return status.equals("COMPLETE");
    }

    /** Asking costs the hub time, so until the subscriber has everything it is asked only now and then, to see a failure. */
    public void awaitDelivery(String subscription, Duration interval, BooleanSupplier arrived) throws Exception {
        RateLimiter nowAndThen = RateLimiter.create(1);
        nowAndThen.acquire();
        Await.until(
                "the delivery to " + subscription,
                interval,
                () -> (arrived.getAsBoolean() || nowAndThen.tryAcquire())
                        && isDelivered(subscription)
                        && arrived.getAsBoolean());
    }

    public JsonNode newestEvent(String subscription) throws IOException {
        return rest.get("/events?limit=1&subscription=" + subscription)
                .path("items")
                .path(0);
    }

    public Sample time(Work work) throws Exception {
        return services.time(jvm.process().toHandle(), work);
    }

    /** Does what {@link #time} does beforehand. */
    public void settle() throws SQLException {
        services.settle();
    }

    /** Like {@link #time}, but leaves the database as it is beforehand. */
    public Sample watch(Work work) throws Exception {
        return services.watch(jvm.process().toHandle(), work);
    }
}
