package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Compounds;
import io.crossdock.testing.JobIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Session;
import io.crossdock.testing.Unchecked;
import io.crossdock.testing.User;
import io.crossdock.testing.WebService;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TwoNodesIT extends JobIT {
    private static final int TOPICS = 16;

    /** More than one node's share of sessions for an account, so that both nodes have some. */
    private static final int SLOW_SUBSCRIPTIONS = 40;

    private static Launcher second;

    @BeforeEach
    void startSecondNodeOnce() {
        second = second == null ? hub.secondNode() : second;
    }

    @AfterAll
    static void stopSecondNode() {
        second.close();
    }

    @Test
    void topicsThatCompleteAtOnceOnTwoNodesGiveOneRunWithThemAll() throws Exception {
        List<Api> nodes = List.of(main, atSecond(main));
        WebService service = webService();
        main.apply(Compounds.definitions(name, Collections.nCopies(TOPICS, "mandatory"), service, ""));

        for (int round = 1; round <= 3; round++) {
            List<String> children = completeAtOnce(nodes).stream()
                    .map(id -> main.child(id, name))
                    .toList();

            List<JsonNode> ended = children.stream().map(this::ended).toList();
            assertThat(Json.column(ended, "status")).containsOnly("COMPLETE");
            assertThat(Set.copyOf(Json.column(ended, "batchId")))
                    .singleElement()
                    .isIn(children);
            assertThat(service.records()).hasSize(round * TOPICS);
        }
    }

    @Test
    void executionsQueuedAtOnceOnTwoNodesEachSeeTheWorkOfAllBeforeThem() {
        List<Api> nodes = List.of(owner, atSecond(owner));
        owner.apply("""
        applications: {erp: {}}
        topics: {counter: {tables: {row: {key: [id], fields: {id: text, n: integer}}}}}
        publications: {counter: {application: erp, topic: counter}}
        """);
        owner.tryPublish("counter", "text/csv", "id,n\nonly,0").expect(201);
        define(
                "count",
                "",
                String.join(
                        ", ",
                        task("read", "hub-read-publication", "'topic': 'counter'"),
                        script("add", "return data.n + 1", "'n': '${read.output.records[0].n}'"),
                        task(
                                "write",
                                "hub-publish",
                                "'publication': 'counter', 'records': [{'id': 'only', 'n': '${add.output.result}'}]")),
                "'n': '${add.output.result}'");

        List<CompletableFuture<String>> queued = IntStream.range(0, 12)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> queue(nodes.get(i % 2), "count"), work -> new Thread(work).start()))
                .toList();

        assertThat(queued.stream().map(CompletableFuture::join).sorted(Comparator.comparingLong(Long::parseLong)))
                .map(id -> outputOf(finished(nodes.get(1), id)).path("n").asInt())
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    }

    @Test
    void aSessionGoesOnAtAnotherNode() {
        Session session = User.of(main, "viewer").logIn();
        URI other = second.url();
        // Behind a load balancer both nodes have one port, which is part of the cookie's name.
        Session moved = new Session(other, session.cookie().replace(hub.url().getPort() + "=", other.getPort() + "="));
        assertThat(moved.get("/events").status()).isEqualTo(200);
        moved.post("/logout", Map.of());
        assertThat(session.get("/events").status()).isEqualTo(303);
    }

    @Test
    void aScheduleFiresOnceThoughBothNodesSeeItsTime() {
        define("nightly", "", task("find", "data-job-find", ""), "");
        owner.apply("jobs: {nightly: {pipeline: nightly, schedule: {cron: '0 2 * * *'}}}");

        for (int day = 1; day <= 3; day++) {
            hub.advanceWith(second, Duration.ofDays(1));

            JsonNode runs = owner.get("/executions?job=nightly").ok().path("items");
            assertThat(runs).hasSize(day);
            outputOf(finished(owner, runs.path(0).path("id").asText()));
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aStoppingNodeHandsItsWorkBackAtOnce() {
        CountDownLatch release = new CountDownLatch(1);
        WebService service = webService();
        service.answer(call -> {
            Unchecked.run(release::await);
            return new WebService.Response(200, "{}");
        });
        apply(Definitions.STOCK + Definitions.webSubscriptions(SLOW_SUBSCRIPTIONS, service.url()));
        String publication = publish(name, Definitions.ONE_ROW);
        service.awaitCalls(SLOW_SUBSCRIPTIONS);
        String leases = "from lease join definition d on d.id = definition_id where name like '" + name + "-%'";
        String earliestEnd = hub.database().text("select min(held_until) " + leases);

        ProcessHandle.of(second.pid()).orElseThrow().destroy();

        await("leases are given up")
                .until(() -> hub.database().number("select count(*) " + leases + " and token > 1") > 0);
        assertThat(hub.database()
                        .text(
                                "select ?::timestamptz < ?::timestamptz",
                                hub.now().toString(),
                                earliestEnd))
                .as("before any has run out")
                .isEqualTo("t");
        release.countDown();
        assertThat(second.stop()).isZero();
        assertThat(Json.column(event(publication).path("children"), "id"))
                .map(id -> ended(id).path("status").asText())
                .hasSize(SLOW_SUBSCRIPTIONS)
                .containsOnly("COMPLETE");
        assertThat(service.calls().stream()
                        .map(call -> call.header("Idempotency-Key"))
                        .distinct())
                .hasSize(SLOW_SUBSCRIPTIONS);
    }

    private static Api atSecond(Api api) {
        return new Api(second.url(), api.jmsPort(), api.account(), api.key());
    }

    private List<String> completeAtOnce(List<Api> nodes) throws Exception {
        CyclicBarrier instant = new CyclicBarrier(TOPICS);
        List<Callable<String>> publishers = new ArrayList<>();
        for (int i = 0; i < TOPICS; i++) {
            Api node = nodes.get(i % 2);
            String id = node.start(Compounds.topicName(name, i), "sku\n" + unique("K") + "\n");
            publishers.add(() -> {
                instant.await();
                return node.post("/events/" + id + "/notification", Map.of("DXNotifySubscribers", true))
                        .ok()
                        .path("DXEventId")
                        .asText();
            });
        }
        ExecutorService threads = Executors.newFixedThreadPool(TOPICS);
        try {
            List<String> ids = new ArrayList<>();
            for (Future<String> id : threads.invokeAll(publishers)) {
                ids.add(id.get());
            }
            return ids;
        } finally {
            threads.shutdownNow();
        }
    }
}
