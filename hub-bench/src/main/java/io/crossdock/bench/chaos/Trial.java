package io.crossdock.bench.chaos;

import com.google.common.collect.Iterables;
import io.crossdock.bench.chaos.Publisher.Way;
import io.crossdock.bench.rig.Await;
import io.crossdock.bench.rig.Rig;
import io.crossdock.broker.Database;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One run: load and faults together, then rest, then the check. */
public final class Trial {
    /** Longer than any wait that the hub has by design: a lease, the broker's patience with a frozen client, a node's start. */
    static final Duration PATIENCE = Duration.ofMinutes(3);

    private static final int MOST_SHOWN = 20;
    private static final String EACH_SECOND = "scope: aggregated, when: {cron: '* * * * * *'}";

    /**
     * @param examples the first of the violations
     * @param plantedFaultCaught whether the checker noticed a delivery that was afterwards deleted behind the hub's back
     */
    public record Result(
            long seed,
            int faults,
            int violations,
            int publications,
            long seconds,
            Map<String, Long> kinds,
            List<String> examples,
            boolean plantedFaultCaught) {
        public boolean isClean() {
            return violations == 0 && plantedFaultCaught;
        }
    }

    private record Load(String topic, Way way, int percent, String timing) {}

    private static final List<Load> LOADS = List.of(
            new Load("single", Way.REST, 5, "scope: all"),
            new Load("eager", Way.REST, 14, "scope: aggregated"),
            new Load("timed", Way.REST, 35, EACH_SECOND),
            new Load("notified", Way.NOTIFICATION, 15, EACH_SECOND),
            new Load("messages", Way.MESSAGE, 30, EACH_SECOND),
            new Load("snapshots", Way.SNAPSHOT, 1, "scope: all"));

    private final Rig rig;
    private final Cluster cluster;
    private final Subscribers subscribers;
    private final Front hub;
    private final List<Publisher> publishers = new ArrayList<>();
    private final AtomicInteger published = new AtomicInteger();

    /** The share of their publications that the publishers may have made, so that the load lasts as long as the faults. */
    private volatile double allowed;

    public Trial(Rig rig) throws Exception {
        this.rig = rig;
        cluster = new Cluster(rig);
        subscribers = rig.own(() -> new Subscribers(cluster));
        hub = new Front(cluster.nodePorts, cluster.key);
    }

    public Result run(long seed, int faultCount, int publications) throws Exception {
        long start = System.nanoTime();
        Witness witness = new Witness(hub, define(), subscribers);
        Faults faults = new Faults(cluster, subscribers, new Random(seed));
        List<Faults.Kind> kinds = faults.deal(faultCount);
        List<String> stuck = new ArrayList<>(underLoad(faults, kinds, publications));
        stuck.addAll(witness.awaitRest(publishers));
        // A refused record goes with the next delivery, or else after a quarter of an hour.
        for (Publisher publisher : publishers) {
            publisher.publishNext();
        }
        stuck.addAll(witness.awaitRest(publishers));

        List<Evidence.Feed> feeds = new ArrayList<>();
        for (Publisher publisher : publishers.subList(0, publishers.size() - 1)) {
            feeds.add(witness.feed(publisher));
        }
        Evidence.Snapshots snapshots = witness.snapshots(Iterables.getLast(publishers));
        List<Checker.Violation> violations =
                Checker.violations(new Evidence(feeds, snapshots, witness.seenByStranger(publishers.get(0)), stuck));
        return new Result(
                seed,
                kinds.size(),
                violations.size(),
                publishers.stream().mapToInt(publisher -> publisher.told.size()).sum(),
                Duration.ofNanos(System.nanoTime() - start).toSeconds(),
                kinds.stream().collect(Collectors.groupingBy(Enum::name, TreeMap::new, Collectors.counting())),
                violations.stream()
                        .limit(MOST_SHOWN)
                        .map(found -> found.promise() + " " + found.where() + ": " + found.what())
                        .toList(),
                catchesPlantedFault(witness, snapshots));
    }

    /** Returns why publishers gave up. */
    private List<String> underLoad(Faults faults, List<Faults.Kind> kinds, int publications) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        rig.<AutoCloseable>own(() -> threads::shutdownNow);
        List<Future<Optional<String>>> running = IntStream.range(0, LOADS.size())
                .mapToObj(i -> threads.submit(() ->
                        publish(publishers.get(i), publications * LOADS.get(i).percent() / 100)))
                .toList();
        for (int number = 1; number <= kinds.size(); number++) {
            allowed = (number + 1.0) / (kinds.size() + 1);
            double due = (number - 0.5) * publications / (kinds.size() + 1);
            Await.until(
                    "the publishers",
                    Faults.LOOK_AGAIN,
                    () -> published.get() >= due || running.stream().anyMatch(Future::isDone));
            System.out.printf("  %7d published, fault %d: %s%n", published.get(), number, kinds.get(number - 1));
            faults.inflict(kinds.get(number - 1));
        }
        allowed = 1;
        List<String> failures = new ArrayList<>();
        for (Future<Optional<String>> publisher : running) {
            publisher.get().ifPresent(failures::add);
        }
        return failures;
    }

    private Optional<String> publish(Publisher publisher, int count) throws InterruptedException {
        try {
            while (publisher.told.size() < count) {
                // Ever slower towards its allowance, so that there is always something under way.
                double left = allowed * count - publisher.told.size();
                if (allowed < 1 && left < 20) {
                    Thread.sleep((long) (1_000 / Math.max(1, left)));
                }
                if (left > 0) {
                    publisher.publishNext();
                    published.incrementAndGet();
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(publisher.topic + " gave up: " + e.getMessage());
        }
    }

    private boolean catchesPlantedFault(Witness witness, Evidence.Snapshots snapshots) throws Exception {
        Publisher publisher = publishers.get(0);
        String subscription = "/subscriptions/" + publisher.topic + "-table";
        hub.post(subscription + "/pause", "application/json", "{}");
        publisher.publishNext();
        cluster.hubDatabase.execute(
                "delete from event where status = 'PENDING' and definition_id in (select id from definition where name = '"
                        + publisher.topic + "-table')");
        hub.post(subscription + "/resume", "application/json", "{}");
        List<String> stuck = witness.awaitRest(List.of(publisher));
        return Checker.violations(new Evidence(List.of(witness.feed(publisher)), snapshots, List.of(), stuck)).stream()
                .anyMatch(found -> found.promise() == Checker.Promise.NOTHING_LOST);
    }

    /** Returns another account. */
    private Front define() throws Exception {
        Front stranger = new Front(
                cluster.nodePorts,
                hub.post("/accounts", "application/json", "{\"key\": \"stranger\"}")
                        .path("apiKey")
                        .asText());
        Database target = cluster.targetDatabase.database();
        hub.post("/definitions", "application/yaml", """
                connections:
                  web: {type: http, url: "%s"}
                  table: {type: jdbc, url: "%s", user: %s, password: "%s"}
                """.formatted(
                        subscribers.url(), target.url(), target.user(), target.password()));
        for (Load load : LOADS) {
            boolean full = load.way() == Way.SNAPSHOT;
            String topic = """
                    applications: {app: {}}
                    topics: {$: {type: %s, tables: {item: {key: [item], fields: {item: integer, serial: integer}}}}}
                    publications: {$: {application: app, topic: $}}
                    subscriptions:
                    """.formatted(full ? "full" : "delta");
            String common = "application: app, topic: $, retry: {delay: 200ms, maxDelay: 1s}, " + load.timing();
            String subscriptions = "  $-table: {%s, connection: table, plans: [{table: item, into: $, %s}]}\n"
                            .formatted(common, full ? "removedItem: delete" : "mode: append")
                    + (full ? "" : "  $-web: {%s, connection: web}\n".formatted(common));
            subscribers.createTable(load.topic(), full ? "primary key" : "");
            hub.post("/definitions", "application/yaml", (topic + subscriptions).replace("$", load.topic()));
            stranger.post(
                    "/definitions",
                    "application/yaml",
                    (topic + "  $-table: {application: app, topic: $, when: pull}\n").replace("$", load.topic()));
            publishers.add(rig.own(() -> new Publisher(cluster, load.topic(), load.way())));
        }
        return stranger;
    }
}
