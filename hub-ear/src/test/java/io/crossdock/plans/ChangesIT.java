package io.crossdock.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.PlanIT;
import io.crossdock.testing.WebService;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangesIT extends PlanIT {
    @Test
    void onlyWhatTheTargetLacksIsSent() {
        topic("full");
        stockTable();
        plan("");
        deliver(catalogue(10_000, 10));
        target.execute("update " + name + " set stock = -1");

        JsonNode second = deliver(catalogue(10_001, 10).replace("K7,10,", "K7,11,"));

        assertThat(summary(second)).isEqualTo("COMPLETE inserted=1 updated=1 unchanged=9999");
        assertThat(target.column("select sku from " + name + " where stock >= 0 order by 1"))
                .containsExactly("K10000", "K7");
    }

    @Test
    void aLedgerKnowsEveryRecordAsItGrowsAndShrinks() {
        topic("full");
        stockTable();
        plan("removedItem: delete");

        assertThat(summary(deliver(catalogue(30, 1)))).isEqualTo("COMPLETE inserted=30");
        assertThat(summary(deliver(catalogue(150, 1)))).isEqualTo("COMPLETE inserted=120 unchanged=30");
        assertThat(summary(deliver(catalogue(15_000, 1)))).isEqualTo("COMPLETE inserted=14850 unchanged=150");
        assertThat(summary(deliver(catalogue(55_000, 1)))).isEqualTo("COMPLETE inserted=40000 unchanged=15000");
        JsonNode last = deliver(catalogue(54_000, 1).replace("K4097,1,", "K4097,2,"));

        assertThat(summary(last)).isEqualTo("COMPLETE updated=1 unchanged=53999 deleted=1000");
        assertThat(traces(last, "key=K4097").findValuesAsText("outcome")).containsExactly("UPDATED");
        assertThat(rows("count(*), sum(price)")).isEqualTo("54000 54001");
    }

    @Test
    void changingTheMappingSendsWhatItAffects() {
        topic("delta");
        stockTable();
        plan("map: {sku: sku, price: price}");
        deliver("sku,price\nK1,5\nK2,50\n");

        plan("map: {sku: sku, price: 'price > 10 ? 10 : price'}");

        JsonNode refresh = newest();
        assertThat(refresh.path("purpose").asText()).isEqualTo("REFRESH");
        assertThat(summary(refresh)).isEqualTo("COMPLETE updated=1 unchanged=1");
        assertThat(rows("sku, price")).isEqualTo("K1 5, K2 10");
    }

    @Test
    void aPlanThatIsPointedAtAnotherTableFillsIt() {
        topic("delta");
        stockTable();
        target.execute("create table " + name + "_old (like " + name + " including all)");
        plans("{table: item, into: $name_old}", "");
        deliver(price(5));

        plan("");

        assertThat(summary(newest())).isEqualTo("COMPLETE inserted=1");
        assertThat(rows("sku, price")).isEqualTo("K1 5");
    }

    @Test
    void aResendByHandOrByScheduleSendsEverything() {
        topic("delta");
        stockTable();
        plans("{table: item, into: $name}", "resend: {cron: '0 3 * * *'}");
        deliver(catalogue(3, 10));

        target.execute("delete from " + name);
        assertThat(summary(ended(order(name, "resend").at("/items/0/id").asText())))
                .isEqualTo("COMPLETE inserted=3");

        target.execute("delete from " + name);
        advance(Duration.ofDays(1));
        plan("");
        assertThat(summary(newest())).isEqualTo("COMPLETE inserted=3");
    }

    @ParameterizedTest
    @CsvSource({"send: always, COMPLETE updated=1, 1", "mode: append, COMPLETE inserted=1, 2"})
    void somePlansNeverSuppressARepeat(String setting, String outcome, long rows) {
        topic("delta");
        table("sku text, price numeric, stock int");
        plan(setting);
        deliver(price(5));

        assertThat(summary(deliver(price(5)))).isEqualTo(outcome);
        assertThat(target.number("select count(*) from " + name)).isEqualTo(rows);
    }

    @Test
    void aWriteThatWentUnconfirmedLeavesNoFingerprint() {
        topic("full");
        Shop shop = shop("retry: {attempts: 1}");
        ended(publishFor(shop, price(10)));
        shop.service().answer(504);
        assertThat(endStatus(publishFor(shop, price(12)))).isEqualTo("ERROR");
        shop.service().answer(200);

        assertThat(summary(ended(publishFor(shop, price(10))))).isEqualTo("COMPLETE updated=1");
        assertThat(shop.column("price")).containsExactly("10", "10");
    }

    @Test
    void aRetryResumesAfterWhatWasAcceptedAndTheCountsStillAddUp() {
        topic("full");
        Shop shop =
                shop("retry: {delay: 1h}, plans: [{table: item, condition: 'stock != 0', request: {batchSize: 10}}]");
        AtomicInteger calls = new AtomicInteger();
        shop.service().answer(call -> new WebService.Response(calls.incrementAndGet() == 3 ? 503 : 200, "{}"));
        String child = publishFor(shop, catalogue(51, 1));
        await("a retry is planned").until(() -> subscription(shop.name()).hasNonNull("retryAt"));

        order(shop.name(), "run");

        assertThat(summary(ended(child))).isEqualTo("COMPLETE inserted=50 skipped=1");
        assertThat(shop.column("sku")).hasSize(50).doesNotHaveDuplicates();
        assertThat(traces(event(child), "limit=100")).hasSize(51);
    }

    @Test
    void aRefusedRecordStaysOwedAndGoesWithTheNextDelivery() {
        topic("delta");
        table("sku text primary key, price numeric constraint " + name + "_cheap check (price < 100), stock int");
        plan("");
        JsonNode first = deliver("sku,price\nK1,5\nK2,500\n");
        assertThat(summary(first)).isEqualTo("COMPLETE_WITH_ERRORS inserted=1 failed=1");
        assertThat(traces(first, "key=K2").at("/0/reason").asText()).contains("_cheap");

        target.execute("alter table " + name + " drop constraint " + name + "_cheap");

        assertThat(summary(deliver("sku,price\nK3,7\n"))).isEqualTo("COMPLETE inserted=2");
        assertThat(main.get("/subscriptions/" + name + "/owed").ok().path("items"))
                .isEmpty();
    }

    @Test
    void anOwedRecordIsTriedOnItsOwnScheduleAndByAReprocessOfOnlyTheFailures() {
        topic("full");
        table("sku text primary key, price numeric constraint " + name + "_cheap check (price < 100), stock int");
        plan("");
        String first = id(deliver("sku,price\nK1,5\nK2,500\n"));

        advance(Duration.ofMinutes(16));
        await("the slow retry").until(() -> !id(newest()).equals(first));
        assertThat(summary(newest())).isEqualTo("COMPLETE_WITH_ERRORS failed=1");

        target.execute("alter table " + name + " drop constraint " + name + "_cheap");
        JsonNode again = main.post("/events/" + first + "/reprocess", Map.of("failedOnly", true))
                .ok();
        assertThat(summary(ended(id(again)))).isEqualTo("COMPLETE inserted=1");
    }

    @Test
    void aNewerVersionSupersedesAnOwedOneAndAnOperatorCanGiveOneUp() {
        topic("delta");
        table("sku text primary key, price numeric check (price < 100), stock int");
        plan("");
        deliver("sku,price\nK1,500\nK2,500\n");

        assertThat(summary(deliver(price(5)))).isEqualTo("COMPLETE_WITH_ERRORS inserted=1 failed=1");
        assertThat(order(name, "discard-failed").path("records").asInt()).isEqualTo(1);
        assertThat(summary(deliver(price(6)))).isEqualTo("COMPLETE updated=1");
    }

    @Test
    void whatAnUnfinishedAttemptNotedCountsAfterItsEventIsDiscarded() {
        topic("full");
        stockTable();
        plans("{table: item, into: $name, removedItem: delete}", "retry: {delay: 1h}");
        deliver(catalogue(20, 10));
        order(name, "pause");
        String child = main.child(publish(catalogue(21, 12)), name);
        hub.database()
                .execute("alter table event add constraint " + name + " check (id <> " + child
                        + " or status <> 'COMPLETE') not valid");
        try {
            order(name, "resume");
            await("the hub's own commit fails").until(() -> subscription(name).hasNonNull("retryAt"));
            assertThat(rows("count(*), max(price)")).isEqualTo("21 12");
        } finally {
            hub.database().execute("alter table event drop constraint " + name);
        }
        main.post("/events/" + child + "/discard").ok();

        assertThat(summary(deliver(catalogue(20, 10)))).isEqualTo("COMPLETE updated=20 deleted=1");
        assertThat(rows("count(*), max(price)")).isEqualTo("20 10");
    }

    @Test
    void aFailureBetweenTheTargetsCommitAndTheHubsLeavesNoDuplicate() {
        topic("delta");
        table("sku text, price numeric, stock int");
        plans("{table: item, into: $name, mode: append}", "when: manual, retry: {delay: 1h}");
        String child = main.child(publish(catalogue(3, 1)), name);
        hub.database()
                .execute("alter table event add constraint " + name + " check (id <> " + child
                        + " or status <> 'COMPLETE') not valid");
        try {
            order(name, "run");
            await("the hub's own commit fails").until(() -> subscription(name).hasNonNull("retryAt"));
            assertThat(target.number("select count(*) from " + name)).isEqualTo(3);
        } finally {
            hub.database().execute("alter table event drop constraint " + name);
        }

        order(name, "run");

        assertThat(summary(ended(child))).isEqualTo("COMPLETE inserted=3");
        assertThat(target.number("select count(*) from " + name)).isEqualTo(3);
    }
}
