package io.crossdock.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Json;
import io.crossdock.testing.StockIT;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PullIT extends StockIT {
    @Test
    void aConsumerLeasesReadsAndAcknowledgesOneEventAtATime() {
        topic("delta");
        String subscription = puller("");
        publish(price(1));
        publish(price(2));

        String first = order(subscription, "pull").path("id").asText();
        assertThat(pullStatus(subscription)).isEqualTo(204);
        assertThat(Json.column(main.records(first), "price")).containsExactly("1");
        assertThat(jms().complete(first).code()).isZero();
        assertThat(jms().complete(first).code()).isZero();

        assertThat(Json.column(
                        main.records(order(subscription, "pull").path("id").asText()), "price"))
                .containsExactly("2");
    }

    @Test
    void anExpiredLeaseOffersTheEventAgainAndTheOldAttemptIsRefused() {
        topic("delta");
        String subscription = puller("lease: 1m");
        publish(price(1));
        String id = order(subscription, "pull").path("id").asText();

        advance(Duration.ofMinutes(2));
        assertThat(jms().complete(id).code()).isEqualTo(6);
        JsonNode again = order(subscription, "pull");

        assertThat(again.path("id").asText()).isEqualTo(id);
        assertThat(jms().notification(id, Map.of("DXAttempt", "1")).code()).isEqualTo(6);
        assertThat(status(id)).isEqualTo("PROCESSING");
        assertThat(jms().notification(
                                id, Map.of("DXAttempt", again.path("attempt").asText()))
                        .code())
                .isZero();
    }

    @Test
    void reportingProgressExtendsTheLease() {
        topic("delta");
        String subscription = puller("lease: 10m");
        publish(price(1));
        String id = order(subscription, "pull").path("id").asText();

        advance(Duration.ofMinutes(8));
        jms().notification(id, Map.of("DXStatusName", "Processing"));
        advance(Duration.ofMinutes(8));

        assertThat(jms().complete(id).code()).isZero();
    }

    @Test
    void anAggregatedPullIsOneEventWithTheMergedRecords() {
        topic("delta");
        String subscription = puller("scope: aggregated");
        String first = main.child(publish(price(1)), subscription);
        publish("sku,stock\nK1,5\n");

        String lead = order(subscription, "pull").path("id").asText();

        assertThat(main.records(lead)).hasToString(json("[{'sku':'K1','price':1,'stock':5}]"));
        assertThat(jms().complete(lead).code()).isZero();
        assertThat(status(first)).isEqualTo("COMPLETE");
    }

    @Test
    void aNotificationCannotCompleteADeliveryThatNobodyHasLeased() {
        topic("delta");
        String subscription = puller("");
        String child = main.child(publish(price(1)), subscription);

        assertThat(jms().complete(child).code()).isEqualTo(5);
        assertThat(status(child)).isEqualTo("PENDING");
    }

    @Test
    void aDeltaThatTheConsumerFailsBlocksItsLaterPulls() {
        topic("delta");
        String subscription = puller("");
        publish(price(1));
        publish(price(2));

        jms().notification(order(subscription, "pull").path("id").asText(), Map.of("DXStatusName", "Error"));

        assertThat(pullStatus(subscription)).isEqualTo(409);
    }

    @Test
    void aPullThatFailsSaysSoAndLeavesTheRestPending() {
        topic("full");
        String subscription = puller("");
        String damaged = publish(price(1));
        String sound = main.child(publish(price(2)), subscription);
        hub.database()
                .execute(
                        "delete from chunk where part_id in (select id from part where event_id = ?::bigint)", damaged);

        assertThat(pullStatus(subscription)).isEqualTo(409);

        assertThat(status(sound)).isEqualTo("PENDING");
    }

    private int pullStatus(String subscription) {
        return main.post("/subscriptions/" + subscription + "/pull").status();
    }
}
