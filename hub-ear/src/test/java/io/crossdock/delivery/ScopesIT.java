package io.crossdock.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Json;
import io.crossdock.testing.StockIT;
import io.crossdock.testing.WebService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopesIT extends StockIT {
    @Test
    void aggregatedDeltasMergeFieldByFieldIntoOneBatch() {
        topic("delta");
        publish("sku,price\nUNTOUCHED,1\n");
        Shop shop = shop("when: manual, scope: aggregated");
        String first = publishFor(shop, "sku,price\nK1,10\nK2,2\n");
        String last = publishFor(shop, "sku,stock\nK1,5\n");

        order(shop.name(), "run");

        assertThat(ended(last).at("/counts/inserted").asInt()).isEqualTo(2);
        assertThat(status(first)).isEqualTo("COMPLETE");
        assertThat(event(first).path("batchId").asText()).isEqualTo(last);
        assertThat(shop.service().calls())
                .singleElement()
                .extracting(WebService.Call::body)
                .isEqualTo(json("[{'sku':'K1','price':10,'stock':5},{'sku':'K2','price':2}]"));
    }

    @Test
    void aRetryOfAnAggregatedBatchCarriesTheSameRecordsThoughLaterOnesExist() {
        topic("delta");
        Shop shop = shop("scope: aggregated, retry: {delay: 1h}");
        shop.service().answer(503);
        publish(price(10));
        await("a retry is planned").until(() -> subscription(shop.name()).hasNonNull("retryAt"));
        String later = publishFor(shop, price(12));
        assertThat(state()).contains("12");

        shop.service().answer(200);
        order(shop.name(), "run");

        ended(later);
        assertThat(shop.column("price")).containsExactly("10", "12");
        assertThat(shop.service().calls().get(1).header("Idempotency-Key"))
                .isEqualTo(shop.service().calls().get(0).header("Idempotency-Key"));
    }

    @ParameterizedTest
    @CsvSource({"latest, DISCARDED", "aggregated, COMPLETE"})
    void ofSeveralSnapshotsEachPublicationsNewestArrives(String scope, String olderStatus) {
        topic("full");
        apply("publications: {$name-b: {application: $name, topic: $name}}");
        Shop shop = shop("when: manual, scope: " + scope);
        String older = publishFor(shop, price(1));
        publish(name + "-b", "sku,price\nB1,7\n");
        publish(price(2));
        String signal = start(name);
        jms().complete(signal);

        order(shop.name(), "run");

        ended(main.child(signal, shop.name()));
        assertThat(status(older)).isEqualTo(olderStatus);
        assertThat(shop.service().calls().stream()
                        .map(WebService.Call::json)
                        .filter(JsonNode::isArray)
                        .flatMap(body -> Json.column(body, "price").stream()))
                .containsExactlyInAnyOrder("2", "7");
    }

    @ParameterizedTest
    @CsvSource({"delta, state, 2 3", "delta, retained, 1 2 3", "full, state, 2 3", "full, retained, 1 2 3"})
    void aNewSubscriptionCanStartFromWhatTheTopicHolds(String type, String startFrom, String prices) {
        topic(type);
        publish(price(1));
        publish(price(2));

        Shop shop = shop("startFrom: " + startFrom);
        ended(publishFor(shop, price(3)));

        assertThat(String.join(" ", shop.column("price"))).isEqualTo(prices);
    }

    @Test
    void aFileThatIsReplacedWholeIsHeldBeforeItIsEmptied() throws IOException {
        topic("full");
        apply("""
                connections: {$name: {type: folder, path: $name}}
                subscriptions: {$name: {application: $name, topic: $name, connection: $name, plans: [{table: item, into: stock.csv}]}}
                """);
        Path file = hub.files().resolve("main/" + name + "/stock.csv");
        ended(main.child(publish("sku\nA\nB\nC\n"), name));

        String superseded = main.child(publish("sku\n"), name);
        assertThat(endStatus(superseded)).isEqualTo("HELD");
        assertThat(Files.readAllLines(file)).hasSize(4);

        ended(main.child(publish("sku\nA\nB\n"), name));
        assertThat(status(superseded)).isEqualTo("DISCARDED");

        String approved = main.child(publish("sku\n"), name);
        ended(approved);
        main.post("/events/" + approved + "/approve").ok();
        assertThat(endStatus(approved)).isEqualTo("COMPLETE");
        assertThat(Files.readAllLines(file)).hasSize(1);
    }
}
