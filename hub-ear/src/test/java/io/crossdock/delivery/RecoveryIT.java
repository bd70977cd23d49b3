package io.crossdock.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Answer;
import io.crossdock.testing.Json;
import io.crossdock.testing.StockIT;
import io.crossdock.testing.WebService;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecoveryIT extends StockIT {
    @Test
    void anUnreachableTargetIsTriedUntilItIsBackAndThenCatchesUpInOrder() {
        topic("full");
        Shop shop = shop();
        shop.service().answer(503);
        String first = publishFor(shop, price(10));
        String second = publishFor(shop, price(12));

        for (int attempts = 1; attempts <= 12; attempts++) {
            awaitRetry(shop, attempts);
            if (attempts == 12) {
                assertThat(status(second)).isEqualTo("PENDING");
                shop.service().answer(200);
            }
            advance(Duration.ofMinutes(6));
        }

        assertThat(endStatus(second)).isEqualTo("COMPLETE");
        assertThat(shop.column("price")).containsExactly("10", "12");
        assertThat(messages(first))
                .filteredOn(message -> message.contains("503"))
                .hasSize(4);
        assertThat(subscription(shop.name()).hasNonNull("lastError")).isFalse();
    }

    @Test
    void aFullTopicMovesOnAndAReprocessThenSendsTheCurrentSnapshot() {
        topic("full");
        Shop shop = shop("retry: {attempts: 1}");
        String failed = fail(shop, price(10));
        assertThat(event(event(failed).path("parentId").asText())
                        .path("consumption")
                        .asText())
                .isEqualTo("FAILED");
        assertThat(endStatus(publishFor(shop, price(12)))).isEqualTo("COMPLETE");

        JsonNode again = ended(reprocess(failed));

        assertThat(again.path("parentId").asText()).isEqualTo(failed);
        assertThat(status(failed)).isEqualTo("REPROCESSED");
        assertThat(shop.column("price")).containsExactly("12", "12");
        assertThat(event(event(failed).path("parentId").asText())
                        .path("consumption")
                        .asText())
                .isEqualTo("CONSUMED");
        assertThat(main.post("/events/" + failed + "/reprocess").status()).isEqualTo(409);
    }

    @ParameterizedTest
    @CsvSource({"reprocess, 10 12", "discard, 12"})
    void aFailedDeltaBlocksVisiblyUntilAnOperatorActs(String action, String prices) {
        topic("delta");
        Shop shop = shop("retry: {attempts: 1}");
        String failed = fail(shop, price(10));
        String waiting = publishFor(shop, price(12));
        advance(Duration.ofMinutes(1));
        assertThat(status(waiting)).isEqualTo("PENDING");
        assertThat(subscription(shop.name()).path("blockedBy").asText()).isEqualTo(failed);

        main.post("/events/" + failed + "/" + action, Map.of("reason", "shop is back"))
                .ok();

        ended(waiting);
        assertThat(String.join(" ", shop.column("price"))).isEqualTo(prices);
        assertThat(event(failed).path("history").valueStream().toList())
                .last()
                .asString()
                .contains("admin", "shop is back");
    }

    @Test
    void reprocessingAnOldDeltaSendsItsRecordsAsTheyAreNowAndAfterWhatIsPending() {
        topic("delta");
        Shop shop = shop();
        String old = publishFor(shop, price(10));
        ended(publishFor(shop, "sku,price\nK1,11\nOTHER,1\n"));
        order(shop.name(), "pause");
        publish(price(12));
        String again = reprocess(old);
        String last = publishFor(shop, price(13));

        order(shop.name(), "resume");

        ended(last);
        assertThat(status(again)).isEqualTo("COMPLETE");
        assertThat(shop.column("price")).containsExactly("10", "11", "1", "12", "12", "13");
    }

    @Test
    void theLateResultOfAnAttemptThatFrozePastItsLeaseIsDropped() {
        topic("delta");
        Shop shop = shop("retry: {attempts: 1}");
        CompletableFuture<WebService.Response> frozen = new CompletableFuture<>();
        AtomicBoolean firstCall = new AtomicBoolean(true);
        shop.service().answer(call -> firstCall.getAndSet(false) ? frozen.join() : new WebService.Response(200, "{}"));
        String child = publishFor(shop, price(10));
        shop.service().awaitCalls(1);
        assertThat(main.post("/events/" + child + "/discard")
                        .expect(409)
                        .path("detail")
                        .asText())
                .contains("under way");

        await("another attempt takes over").until(() -> {
            advance(Duration.ofMinutes(1));
            return shop.service().calls().size() > 1;
        });
        JsonNode finished = ended(child);
        frozen.complete(new WebService.Response(500, "{}"));

        assertThat(endStatus(publishFor(shop, price(12)))).isEqualTo("COMPLETE");
        assertThat(finished.path("status").asText()).isEqualTo("COMPLETE");
        assertThat(event(child)).isEqualTo(finished);
    }

    @Test
    void slowSubscribersDelayNoOther() {
        topic("delta");
        CompletableFuture<WebService.Response> never = new CompletableFuture<>();
        List<Shop> slow = Stream.generate(this::shop).limit(10).toList();
        slow.forEach(shop -> shop.service().answer(call -> never.join()));
        Shop quick = shop();

        List<String> children = IntStream.range(0, 20)
                .mapToObj(i -> publishFor(quick, price(i)))
                .toList();

        assertThat(endStatus(children.get(19))).isEqualTo("COMPLETE");
        assertThat(slow).allMatch(shop -> shop.service().records().isEmpty());
        never.complete(new WebService.Response(200, "{}"));
        slow.forEach(shop -> shop.service().awaitCalls(20));
    }

    @Test
    void aTransitionThatIsNotAllowedIsAConflictAndChangesNothing() {
        topic("delta");
        Shop shop = shop("when: manual");
        String publication = publish(price(1));
        String pending = main.child(publication, shop.name());
        JsonNode before = event(publication);

        assertThat(List.of(
                        main.post("/events/" + pending + "/reprocess"),
                        main.post("/events/" + pending + "/approve"),
                        main.post("/events/" + pending + "/status", Map.of("status", "Processing")),
                        main.post("/events/" + publication + "/discard"),
                        main.post("/events/" + publication + "/reprocess"),
                        main.post("/events/" + start(name) + "/status", Map.of("status", "Complete"))))
                .map(Answer::status)
                .containsOnly(409);
        assertThat(event(publication)).isEqualTo(before);
    }

    @Test
    void aBulkActionReportsEachEventAndCarriesOnPastARefusal() {
        topic("full");
        apply("statuses: {$name-ByHand: {behavesAs: complete}}");
        Shop shop = shop("retry: {attempts: 1}");
        List<String> failed =
                Stream.of(1, 2, 3).map(value -> fail(shop, price(value))).toList();
        main.post("/events/" + failed.get(0) + "/status", Map.of("status", name + "-ByHand", "reason", "typed in"))
                .ok();

        JsonNode byId = main.post(
                        "/events/actions",
                        Map.of("action", "discard", "ids", List.of(failed.get(0), failed.get(1)), "reason", "obsolete"))
                .ok();
        JsonNode byFilter = main.post(
                        "/events/actions",
                        Map.of("action", "reprocess", "filter", Map.of("subscription", shop.name(), "status", "ERROR")))
                .ok();

        assertThat(byId.at("/items/0/error").asText()).contains("COMPLETE");
        assertThat(failed).map(this::status).containsExactly("COMPLETE", "DISCARDED", "REPROCESSED");
        assertThat(messages(failed.get(1))).contains("obsolete");
        assertThat(endStatus(byFilter.at("/items/0/eventId").asText())).isEqualTo("COMPLETE");
    }

    @Test
    void listsAreNewestFirstAndPageWithoutGaps() {
        topic("delta");
        Shop shop = shop("when: manual");
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            ids.add(0, publish(price(i)));
            ids.add(0, main.child(ids.get(0), shop.name()));
        }

        List<String> listed = new ArrayList<>();
        String cursor = "";
        do {
            JsonNode page = main.get("/events?limit=3&topic=" + name + "&cursor=" + cursor)
                    .ok();
            listed.addAll(Json.column(page.path("items"), "id"));
            cursor = page.path("next").textValue();
        } while (cursor != null);

        assertThat(listed).isEqualTo(ids);
        assertThat(main.get("/events?status=pending&topic=" + name).ok().path("items"))
                .hasSize(4);
        assertThat(main.get("/events?status=nonsense").status()).isEqualTo(422);
        assertThat(main.get("/events?limit=0").status()).isEqualTo(422);
    }

    @Test
    void aLeaseThatALongTransactionHoldsDoesNotKeepOthersFromBeingRenewed() throws SQLException {
        topic("delta");
        List<Shop> shops = List.of(shop(), shop(), shop(), shop());
        CompletableFuture<WebService.Response> answer = new CompletableFuture<>();
        closedAfterTest(() -> answer.complete(new WebService.Response(200, "{}")));
        shops.forEach(shop -> shop.service().answer(call -> answer.join()));
        publish(price(1));
        String running =
                " from lease where held_until is not null and definition_id in (select id from definition where body like '%"
                        + name + "%')";
        await("all are under way").until(() -> hub.database().number("select count(*)" + running) == shops.size());
        String last = "select held_until" + running + " order by definition_id desc limit 1";
        String before = hub.database().text(last);

        try (Connection other = hub.database().connect();
                Statement statement = other.createStatement()) {
            other.setAutoCommit(false);
            statement.execute("select" + running + " order by definition_id limit 3 for update");
            await("the last is renewed").until(() -> !hub.database().text(last).equals(before));
            other.rollback();
        }
    }

    private String fail(Shop shop, String csv) {
        shop.service().answer(503);
        String child = publishFor(shop, csv);
        assertThat(endStatus(child)).isEqualTo("ERROR");
        shop.service().answer(200);
        return child;
    }

    private String reprocess(String id) {
        return main.post("/events/" + id + "/reprocess").ok().path("id").asText();
    }

    private void awaitRetry(Shop shop, int attempts) {
        shop.service().awaitCalls(attempts);
        await("a retry is planned").until(() -> subscription(shop.name()).hasNonNull("retryAt"));
    }
}
