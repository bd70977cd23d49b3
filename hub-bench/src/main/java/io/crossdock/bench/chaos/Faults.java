package io.crossdock.bench.chaos;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Does harm, and ends it again. Whatever it kills, the cluster's supervision starts anew. */
final class Faults {
    static final Duration LOOK_AGAIN = Duration.ofMillis(100);

    /** Longer than a lease, so that the node wakes to find its work taken over. */
    private static final Duration PAST_LEASE = Duration.ofSeconds(35);

    /** With how many of each fifty faults they are. A node's start takes both cores for a while, so those are few. */
    enum Kind {
        KILL_NODE(2),
        KILL_BROKER(4),
        KILL_DATABASE(4),
        FREEZE_NODE(6),
        FREEZE_BROKER(4),
        FREEZE_DATABASE(4),
        CUT_DATABASE(6),
        CUT_BROKER(6),
        SLOW_TARGETS(4),
        FAILING_TARGETS(4),
        REFUSING_TARGET(4),
        STOP_NODE(1),
        FREEZE_NODE_PAST_LEASE(1);

        private final int share;

        Kind(int share) {
            this.share = share;
        }
    }

    private final Cluster cluster;
    private final Subscribers subscribers;
    private final Random random;

    Faults(Cluster cluster, Subscribers subscribers, Random random) {
        this.cluster = cluster;
        this.subscribers = subscribers;
        this.random = random;
    }

    /** One of each kind before a second of any, so that a short run has variety; then shuffled. */
    List<Kind> deal(int count) {
        List<Kind> deck = IntStream.range(0, 6)
                .boxed()
                .flatMap(round -> Stream.of(Kind.values()).filter(kind -> kind.share > round))
                .toList();
        List<Kind> dealt = new ArrayList<>(IntStream.range(0, count)
                .mapToObj(i -> deck.get(i % deck.size()))
                .toList());
        Collections.shuffle(dealt, random);
        return dealt;
    }

    void inflict(Kind kind) throws Exception {
        Duration length = Duration.ofMillis(300 + random.nextInt(1_700));
        int node = random.nextInt(2);
        switch (kind) {
            case KILL_NODE -> signal("KILL", node(node));
            case STOP_NODE -> {
                List<ProcessHandle> stopping = node(node);
                signal("TERM", stopping);
                stopping.get(0).onExit().get();
            }
            case KILL_BROKER -> signal("KILL", List.of(cluster.activeBroker()));
            case KILL_DATABASE -> signal("KILL", cluster.postgres());
            case FREEZE_NODE -> freeze(List.of(cluster.nodes.get(node).process()), length);
            case FREEZE_NODE_PAST_LEASE -> freeze(node(node), PAST_LEASE);
            case FREEZE_BROKER -> freeze(List.of(cluster.activeBroker()), length);
            case FREEZE_DATABASE -> freeze(cluster.postgres(), length);
            case CUT_DATABASE -> cut(List.of(cluster.databaseWire), length);
            case CUT_BROKER -> cut(cluster.brokerWires, length);
            case SLOW_TARGETS -> subscribers.misbehave(Subscribers.Mood.SLOW, length);
            case FAILING_TARGETS -> subscribers.misbehave(Subscribers.Mood.FAILING, length);
            case REFUSING_TARGET -> subscribers.misbehave(Subscribers.Mood.REFUSING, length);
        }
    }

    /** Once both are up, so that one is left. */
    private List<ProcessHandle> node(int number) throws Exception {
        cluster.awaitNodes();
        return List.of(cluster.nodes.get(number).process());
    }

    private static void freeze(List<ProcessHandle> processes, Duration length)
            throws IOException, InterruptedException {
        // One command, so that they thaw even if this process is ended meanwhile.
        String pids = pidsOf(processes);
        run("trap '' INT TERM; kill -STOP %s; sleep %s; kill -CONT %s".formatted(pids, length.toMillis() / 1e3, pids));
    }

    private static void cut(List<Wire> wires, Duration length) throws InterruptedException {
        wires.forEach(Wire::cut);
        Thread.sleep(length.toMillis());
        wires.forEach(Wire::mend);
    }

    private static void signal(String name, List<ProcessHandle> processes) throws IOException, InterruptedException {
        run("kill -" + name + " " + pidsOf(processes));
        Thread.sleep(LOOK_AGAIN.toMillis());
    }

    private static String pidsOf(List<ProcessHandle> processes) {
        return processes.stream().map(process -> Long.toString(process.pid())).collect(Collectors.joining(" "));
    }

    /** Java has no way to send these signals. A database session may have ended meanwhile, so the status says nothing. */
    private static void run(String script) throws IOException, InterruptedException {
        new ProcessBuilder("/bin/sh", "-c", script)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }
}
