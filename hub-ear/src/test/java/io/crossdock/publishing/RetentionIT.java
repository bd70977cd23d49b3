package io.crossdock.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Api;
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

    @Test
    void retentionCountsFromThePublicationsEndAndNotFromItsUpload() {
        topic("delta", "retention: {data: 1h, unconsumed: discard}", "");
        Shop shop = shop("when: manual");
        String id = start(name, price(1));
        advance(PAST_DATA);
        jms().complete(id);

        advance(Duration.ofMinutes(10));

        assertThat(status(main.child(id, shop.name()))).isEqualTo("PENDING");
    }

    @Test
    void aTopicThatCannotBePurgedHoldsUpNoOther() {
        topic("delta", "retention: {data: 1h}", "");
        String damaged = publish(price(1));
        hub.database().execute("delete from chunk using part p where p.id = part_id and p.event_id = " + damaged);
        Api later = newAccount();
        later.apply("""
                applications: {erp: {}}
                topics: {stock: {retention: {data: 1h}, tables: {item: {fields: {sku: text}}}}}
                publications: {stock: {application: erp, topic: stock}}
                """);
        String sound = later.publish("stock", "sku\nK1\n");

        advance(PAST_DATA);
        main.delete("/definitions/publications/" + name);
        main.delete("/definitions/topics/" + name);

        assertThat(later.event(sound).path("purged").asBoolean()).isTrue();
    }

    @Test
    void aStateIsNeverReadAtAPositionWhereOneOfItsSnapshotsIsPurged() {
        topic("full", "retention: {data: 1h}", "");
        apply("""
                connections: {$name: {type: folder, path: $name}}
                publications: {$name-b: {application: $name, topic: $name}}
                subscriptions: {$name: {application: $name, topic: $name, connection: $name, plans: [{table: item, into: stock.csv}]}}
                """);
        publish(price(1));
        String delivery = main.child(publish(name + "-b", "sku,price\nK2,2\n"), name);
        ended(delivery);
        order(name, "disable");
        publish(price(3));
        order(name, "resume");
        advance(PAST_DATA);

        ended(main.post("/events/" + delivery + "/reprocess").ok().path("id").asText());

        assertThat(hub.files().resolve("main/" + name + "/stock.csv")).content().contains("K1,3", "K2,2");
    }
}
