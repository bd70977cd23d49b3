package io.crossdock.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.StockIT;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimingIT extends StockIT {
    @Test
    void aScheduledSubscriptionWaitsForItsTimeAndThenRunsAllThatIsPending() {
        topic("delta");
        Shop nightly = shop("when: {cron: '" + inTwelveHours() + "'}");
        Shop immediate = shop();
        String first = publishFor(nightly, price(1));
        String second = publish(price(2));
        ended(main.child(second, immediate.name()));

        advance(Duration.ofHours(10));
        assertThat(status(first)).isEqualTo("PENDING");

        advance(Duration.ofHours(3));
        ended(main.child(second, nightly.name()));
        assertThat(nightly.column("price")).containsExactly("1", "2");
        String third = publishFor(nightly, price(3));
        advance(Duration.ofMinutes(1));
        assertThat(status(third)).isEqualTo("PENDING");
    }

    @Test
    void timesThatWereMissedRunOnce() {
        topic("delta");
        Shop nightly = shop("when: {cron: '" + inTwelveHours() + "'}");
        String child = publishFor(nightly, price(1));

        advance(Duration.ofDays(3));

        assertThat(endStatus(child)).isEqualTo("COMPLETE");
        assertThat(Instant.parse(subscription(nightly.name()).path("nextRunAt").asText()))
                .isAfter(hub.now());
    }

    @Test
    void aManualSubscriptionWaitsForRunWhichGoesIntoTheHistory() {
        topic("delta");
        Shop shop = shop("when: manual");
        String child = publishFor(shop, price(1));
        advance(Duration.ofMinutes(1));
        assertThat(subscription(shop.name()).path("pending").asInt()).isEqualTo(1);

        main.post("/subscriptions/" + shop.name() + "/run", Map.of("reason", "month end"))
                .ok();

        assertThat(ended(child).at("/counts/inserted").asInt()).isEqualTo(1);
        assertThat(messages(child)).contains("Run now: month end");
    }

    @Test
    void aPauseKeepsEventsPendingAndTheyArriveInOrder() {
        topic("full");
        Shop shop = shop();
        main.post("/subscriptions/" + shop.name() + "/pause", Map.of("reason", "migration"))
                .ok();
        List<String> children =
                Stream.of(1, 2, 3).map(value -> publishFor(shop, price(value))).toList();
        advance(Duration.ofMinutes(1));
        assertThat(children).map(this::status).containsOnly("PENDING");

        JsonNode resumed = order(shop.name(), "resume");

        ended(children.get(2));
        assertThat(shop.column("price")).containsExactly("1", "2", "3");
        assertThat(resumed.path("history").path(0).toString()).contains("pause", "admin", "migration");
    }

    @Test
    void aDisabledSubscriptionGetsNoEventsAndSaysSo() {
        topic("delta");
        Shop shop = shop();
        order(shop.name(), "disable");

        assertThat(event(publish(price(1))).path("children")).isEmpty();
        assertThat(main.post("/subscriptions/" + shop.name() + "/run")
                        .expect(409)
                        .path("detail")
                        .asText())
                .contains("disabled");

        order(shop.name(), "resume");
        ended(publishFor(shop, price(2)));
        assertThat(shop.column("price")).containsExactly("2");
    }

    @Test
    void aLostWakeUpIsMadeUpFor() {
        topic("delta");
        Shop shop = shop("when: manual");
        String child = publishFor(shop, price(1));
        hub.database()
                .execute(
                        "update subscriber set immediate = true where id = (select definition_id from event where id = ?::bigint)",
                        child);

        advance(Duration.ofSeconds(1));

        assertThat(endStatus(child)).isEqualTo("COMPLETE");
    }

    private String inTwelveHours() {
        ZonedDateTime time = hub.now().plus(Duration.ofHours(12)).atZone(ZoneOffset.UTC);
        return time.getMinute() + " " + time.getHour() + " * * *";
    }
}
