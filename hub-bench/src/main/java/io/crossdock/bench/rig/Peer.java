package io.crossdock.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Work;
import io.crossdock.bench.peer.CamelPeer;
import io.crossdock.bench.peer.NotifyRoute;
import io.crossdock.bench.peer.RelayRoute;
import java.io.BufferedReader;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.activemq.artemis.core.server.Queue;

/** The {@link CamelPeer}'s process, on the rig's database and broker. */
public final class Peer {
    private final Services services;
    private final Jvm jvm;

    Peer(Path home, Path folder, Services services, Cleanup cleanup) throws Exception {
        this.services = services;
        services.createQueueLike(Hub.QUEUE, NotifyRoute.QUEUE);
        services.createQueueLike(Hub.QUEUE, RelayRoute.QUEUE);
        List<String> arguments = List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                CamelPeer.class.getName());
        ProcessBuilder command = Jvm.command(home, arguments, services.settings(services.peerDatabase))
                .redirectError(folder.resolve("peer.log").toFile());
        command.environment().putAll(services.targetDatabase.settings("TARGET_DB"));
        jvm = cleanup.own(() -> new Jvm("peer", command));
        awaitAnswer();
    }

    public Sql sql() {
        return services.peerDatabase;
    }

    /** Queues notifications, and returns their paused queue. */
    public Queue enqueue(List<String> notifications) {
        return services.fill(
                NotifyRoute.QUEUE,
                services.broker.user().name(),
                services.broker.user().password(),
                notifications);
    }

    /** Reaches the {@link RelayRoute}. */
    public Notifier notifier() {
        return new Notifier(
                services.broker.url(),
                RelayRoute.QUEUE,
                services.broker.user().name(),
                services.broker.user().password());
    }

    /** Sends a line of text through a route, and waits for the route's end. */
    public void call(String endpoint, String body) throws Exception {
        Writer requests = jvm.process().outputWriter(UTF_8);
        requests.write(endpoint + " " + body + "\n");
        requests.flush();
        awaitAnswer();
    }

    public Sample time(Work work) throws Exception {
        return services.time(jvm.process().toHandle(), work);
    }

    private void awaitAnswer() throws Exception {
        BufferedReader answers = jvm.process().inputReader(UTF_8);
        Await.until("the peer", Duration.ofMillis(2), () -> jvm.process().isAlive() && answers.ready());
        Check.equal("the peer's answer", CamelPeer.READY, answers.readLine());
    }
}
