package io.crossdock.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.StockIT;
import io.crossdock.testing.WebService;
import io.crossdock.testing.WebService.Call;
import io.crossdock.testing.WebService.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class WebServicesIT extends StockIT {
    private static final Path EXAMPLE = Launcher.HOME.resolve("examples/orders-with-lines");
    private static final String KEYED =
            "response: {key: {sku: sku}, fields: {counterpart: id}, failedWhen: 'response.ok == false', reason: why}";
    private static final String THREE = "sku,price\nK1,1\nK2,2\nK3,3\n";

    private Shop shop(String connectionKeys, String planKeys) {
        Shop shop = shop();
        apply("""
                connections: {%1$s: {type: http, url: "%2$s", %3$s}}
                subscriptions: {%1$s: {application: $name, topic: $name, connection: %1$s, plans: [{table: item, %4$s}]}}
                """.formatted(shop.name(), shop.service().url(), connectionKeys, planKeys));
        return shop;
    }

    /** Such as "A100/1 INSERTED 70". */
    private static List<String> traces(Api api, String event) {
        api.ended(event);
        return api.get("/events/" + event + "/traces")
                .ok()
                .path("items")
                .valueStream()
                .map(trace -> String.join(
                                "/",
                                trace.path("key")
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .toList()) + " " + trace.path("outcome").asText() + " "
                        + trace.path("counterpart").asText("-"))
                .toList();
    }

    private static List<String> lines(WebService service) {
        return service.calls().stream()
                .map(call -> call.method() + " " + call.path())
                .toList();
    }

    @Test
    void theExamplesIdsLandOnTheirOwnOrdersAndLinesInJsonAndInXml() throws IOException {
        Process shop = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        EXAMPLE.resolve("SampleShop.java").toString(),
                        "0")
                .redirectErrorStream(true)
                .start();
        closedAfterTest(shop::destroy);
        String url = shop.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("http:"))
                .findFirst()
                .orElseThrow();
        Api fresh = newAccount();
        main.put("/accounts/" + fresh.account() + "/allowed-hosts", Map.of("hosts", List.of("127.0.0.1")))
                .ok();
        fresh.apply(Files.readString(EXAMPLE.resolve("definitions.yaml")).replace("http://127.0.0.1:8099", url));

        String published = fresh.tryPublish(
                        "erp-orders", "application/json", Files.readString(EXAMPLE.resolve("orders.json")))
                .expect(201)
                .path("id")
                .asText();

        for (String subscription : List.of("shop-json", "shop-xml")) {
            assertThat(traces(fresh, fresh.child(published, subscription)))
                    .as(subscription)
                    .containsExactlyInAnyOrder(
                            "A100 INSERTED shop-A100",
                            "A100/1 INSERTED shop-A100-MUG",
                            "A100/2 INSERTED shop-A100-JUG",
                            "A100/3 INSERTED shop-A100-TRAY",
                            "A101 INSERTED shop-A101",
                            "A101/1 INSERTED shop-A101-MUG",
                            "A102 INSERTED shop-A102",
                            "A102/1 INSERTED shop-A102-TRAY",
                            "A102/2 INSERTED shop-A102-JUG");
        }
        assertThat(Json.column(fresh.get("/topics/order-ids/records?table=line").ok(), "counterpart"))
                .hasSize(6)
                .contains("shop-A102-JUG");
    }

    @Test
    void aKeyedReplyGivesEachRecordItsOwnOutcomeAndTheEventItsOddities() {
        topic("full");
        Shop shop = shop("", KEYED);
        shop.service()
                .answer(
                        call -> new Response(
                                200,
                                json(
                                        "[{'sku': 'K9'}, {'sku': 'K2', 'ok': false, 'why': 'too cheap'}, {'sku': 'K1', 'id': 70}]")));

        String event = publishFor(shop, THREE);

        assertThat(traces(main, event)).containsExactlyInAnyOrder("K1 INSERTED 70", "K2 FAILED -", "K3 FAILED -");
        assertThat(main.get("/events/" + event + "/traces").text()).contains("too cheap", "no entry with its sku");
        assertThat(status(event)).isEqualTo("COMPLETE_WITH_ERRORS");
        assertThat(String.join("\n", messages(event))).contains("unknown key 'K9'");
    }

    @Test
    void theIdOfACreateDrivesTheUpdateAndTheDelete() {
        topic("full");
        Shop shop = shop(
                "",
                "removedItem: delete, request: {path: /items, update: {path: '/items/{counterpart}'}, delete: {path: '/items/{counterpart}'}}, "
                        + KEYED);
        shop.service()
                .answer(call -> call.method().equals("POST")
                        ? new Response(
                                200,
                                json("[{'sku': 'K3', 'id': 72}, {'sku': 'K2', 'id': 71}, {'sku': 'K1', 'id': 70}]"))
                        : new Response(204, ""));
        ended(publishFor(shop, THREE));

        assertThat(endStatus(publishFor(shop, "sku,price\nK1,1\nK2,5\n"))).isEqualTo("COMPLETE");
        assertThat(lines(shop.service())).containsExactly("POST /items", "PUT /items/71", "DELETE /items/72");
    }

    @Test
    void aCreateWhoseOutcomeIsUnknownIsLookedUpBeforeItIsSentAgain() {
        topic("delta");
        Shop shop = shop(
                "",
                "request: {path: /items, update: {path: '/items/{counterpart}'}, lookup: {path: '/items?sku={sku}', response: {key: {sku: sku}, fields: {counterpart: id}}}}, "
                        + KEYED);
        shop.service().answer(call -> switch (call.method()) {
            case "GET" ->
                new Response(
                        200, lines(shop.service()).contains("POST /items") ? json("[{'sku': 'K1', 'id': 70}]") : "[]");
            case "POST" -> new Response(504, "");
            default -> new Response(204, "");
        });

        String event = publishFor(shop, price(1));
        awaitMessage(event, "504");
        advance(Duration.ofMinutes(1));

        assertThat(traces(main, event)).containsExactly("K1 UPDATED 70");
        assertThat(lines(shop.service()))
                .containsExactly("GET /items?sku=K1", "POST /items", "GET /items?sku=K1", "PUT /items/70");
    }

    @Test
    void anExpiredPasswordFailsTheAttemptAndTheRetryResumesUnderTheSameKey() {
        topic("delta");
        Shop shop = shop("user: hub, password: hunter2-hunter2", "request: {batchSize: 1}");
        shop.service()
                .answer(call -> call.body().contains("K1")
                        ? new Response(200, "{}")
                        : new Response(401, call.header("Authorization") + " has expired"));

        String event = publishFor(shop, THREE);
        awaitMessage(event, "Basic *** has expired");
        assertThat(event(event).path("exchange").toString()).contains("K2", "401", "Basic *** has expired");
        assertThat(main.get("/definitions").text()).doesNotContain("hunter2");
        shop.service().answer(200);
        advance(Duration.ofMinutes(1));

        assertThat(traces(main, event)).containsExactlyInAnyOrder("K1 INSERTED -", "K2 INSERTED -", "K3 INSERTED -");
        assertThat(shop.column("sku")).containsExactly("K1", "K2", "K3");
        List<Call> calls = shop.service().calls();
        assertThat(calls.get(2).header("Idempotency-Key"))
                .isEqualTo(calls.get(1).header("Idempotency-Key"));
    }

    @Test
    void identicalBatchesWithoutAKeyHaveIdempotencyKeysOfTheirOwnThatOutlastARetry() {
        apply("""
                applications: {$name: {}}
                topics: {$name: {tables: {item: {fields: {sku: text}}}}}
                publications: {$name: {application: $name, topic: $name}}
                """);
        Shop shop = shop("", "request: {batchSize: 1}");
        shop.service()
                .answer(call -> shop.service().calls().size() == 2
                        ? new Response(503, "", Map.of("Retry-After", "600"))
                        : new Response(200, "{}"));

        String event = publishFor(shop, "sku\nK1\nK1\nK1\n");
        awaitMessage(event, "503");
        advance(Duration.ofMinutes(11));

        assertThat(endStatus(event)).isEqualTo("COMPLETE");
        List<String> keys = shop.service().calls().stream()
                .map(call -> call.header("Idempotency-Key"))
                .toList();
        assertThat(keys).hasSize(4);
        assertThat(keys.get(2)).isEqualTo(keys.get(1));
        assertThat(keys.stream().distinct()).hasSize(3);
    }

    @Test
    void aRefusalOfEveryRecordFailsTheFirstAttemptsButDoesNotBlockWhatFollows() {
        topic("delta");
        Shop shop = shop("", "");
        // The history may leave out a failure that repeats the last one, so each attempt gets other words.
        AtomicReference<String> words = new AtomicReference<>("no");
        shop.service().answer(call -> new Response(call.body().contains("K9") ? 200 : 422, words.get()));

        String event = publishFor(shop, THREE);
        for (int attempt = 1; attempt <= 4; attempt++) {
            awaitMessage(event, "Attempt " + attempt + " failed: The service refused each of 3 records");
            words.set("no, " + attempt);
            advance(Duration.ofMinutes(5));
        }

        assertThat(traces(main, event)).containsExactlyInAnyOrder("K1 FAILED -", "K2 FAILED -", "K3 FAILED -");
        assertThat(traces(main, publishFor(shop, "sku,price\nK9,1\n"))).contains("K9 INSERTED -");
    }

    private void awaitMessage(String event, String part) {
        await("the history says " + part)
                .until(() -> messages(event).stream().anyMatch(message -> message.contains(part)));
    }
}
