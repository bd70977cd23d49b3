package io.crossdock.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Json;
import io.crossdock.testing.StockIT;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetentionIT extends StockIT {
    private static final Duration PAST_DATA = Duration.ofMinutes(61);

    @Test
    void aDeltasDataAndThenItsEventsGoWhileTheStateStays() {
        topic("delta", "retention: {data: 1h, events: 2h}", "");
        Shop shop = shop();
        String first = publish("sku,price,stock\nK1,1,5\n");
        String child = publishFor(shop, price(2));
        ended(child);

        advance(PAST_DATA);
        assertThat(event(first).path("purged").asBoolean()).isTrue();
        assertThat(main.get("/events/" + first + "/records")
                        .expect(409)
                        .path("detail")
                        .asText())
                .contains("retention");
        assertThat(main.post("/events/" + child + "/reprocess").status()).isEqualTo(409);

        advance(PAST_DATA);
        assertThat(main.get("/events/" + first).status()).isEqualTo(404);
        assertThat(main.get("/events/" + child).status()).isEqualTo(404);
        assertThat(state()).isEqualTo(json("[{'sku':'K1','price':2,'stock':5}]"));
        assertThat(hub.database()
                        .number(
                                "select count(*) from record_version v join definition d on d.id = v.topic_id where d.name = ?",
                                name))
                .isEqualTo(1);
    }

    @Test
    void theLatestSnapshotIsNeverPurged() {
        topic("full", "retention: {data: 1h, events: 1h}", "");
        String old = publish(price(1));
        String latest = publish(price(2));

        advance(PAST_DATA);

        assertThat(main.get("/events/" + old).status()).isEqualTo(404);
        assertThat(Json.column(main.records(latest), "price")).containsExactly("2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"full", "delta"})
    void whatASubscriberHasYetToConsumeIsKept(String type) {
        topic(type, "retention: {data: 1h, events: 1h}", "");
        Shop late = shop("when: manual");
        Shop failed = shop("retry: {attempts: 1}");
        failed.service().answer(503);
        String first = publish(price(1));
        String last = publishFor(late, price(2));
        String error = main.child(first, failed.name());
        ended(error);

        advance(PAST_DATA);
        order(late.name(), "run");
        ended(last);
        advance(PAST_DATA);

        assertThat(late.column("price")).containsExactly("1", "2");
        assertThat(status(error)).isEqualTo("ERROR");
        assertThat(main.records(first)).hasSize(1);
    }

    @Test
    void aTopicCanGiveUpWhatWasNotConsumedInTime() {
        topic("delta", "retention: {data: 1h, unconsumed: discard}", "");
        Shop shop = shop("when: manual");
        String child = publishFor(shop, price(1));

        advance(PAST_DATA);

        assertThat(status(child)).isEqualTo("DISCARDED");
        assertThat(event(child).path("purged").asBoolean()).isTrue();
    }
}
