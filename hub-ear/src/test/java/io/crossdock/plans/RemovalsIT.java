package io.crossdock.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Json;
import io.crossdock.testing.PlanIT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemovalsIT extends PlanIT {
    @Test
    void aRecordThatDropsOutIsKeptByDefault() {
        topic("full");
        stockTable();
        plan("");
        deliver(catalogue(30, 1));

        assertThat(summary(deliver(catalogue(0, 1)))).isEqualTo("COMPLETE");
        assertThat(target.number("select count(*) from " + name)).isEqualTo(30);
    }

    @Test
    void leavingTheSnapshotOrTheConditionDeletesOnlyWhatThePlanDelivered() {
        topic("full");
        stockTable();
        target.execute("insert into " + name + " values ('FOREIGN', 1, 1), ('K9', 1, 1)");
        plan("condition: 'price > 0', removedItem: delete");
        deliver("sku,price\nK1,1\nK2,1\nK3,1\nK9,0\n");

        JsonNode second = deliver("sku,price\nK1,1\nK2,0\nK9,0\n");

        assertThat(summary(second)).isEqualTo("COMPLETE unchanged=1 skipped=1 deleted=2");
        assertThat(rows("sku")).isEqualTo("FOREIGN, K1, K9");
        assertThat(Json.column(traces(second, "outcome=DELETED"), "reason"))
                .containsExactlyInAnyOrder("The condition is false: price > 0", "It has left the snapshot");
    }

    @Test
    void aDeltaMarksItsDeletesAndARecordThatReturnsStartsAfresh() {
        topic("delta");
        apply("topics: {$name: {tables: {item: {key: [sku], deletedWhen: 'stock == -1', fields: " + FIELDS + "}}}}");
        stockTable();
        plan("removedItem: delete");
        deliver("sku,price,stock\nK1,5,1\nK2,6,1\n");

        assertThat(summary(deliver("sku,stock\nK1,-1\n"))).isEqualTo("COMPLETE deleted=1");
        assertThat(Json.column(Json.parse(state()), "sku")).containsExactly("K2");

        deliver("sku,stock\nK1,4\n");
        assertThat(rows("sku, price, stock")).isEqualTo("K1 null 4, K2 6 1");
    }

    @Test
    void aDisabledRecordIsDisabledOnceAndEnabledWhenItReturns() {
        topic("full");
        table("sku text primary key, price numeric, stock int, visible boolean default true");
        plan("removedItem: {disable: {visible: false}}");
        deliver(catalogue(3, 1));

        assertThat(summary(deliver(catalogue(2, 1)))).isEqualTo("COMPLETE unchanged=2 disabled=1");
        assertThat(rows("sku, price, visible")).isEqualTo("K0 1 t, K1 1 t, K2 1 f");
        assertThat(summary(deliver(catalogue(2, 1)))).isEqualTo("COMPLETE unchanged=2");

        assertThat(summary(deliver(catalogue(3, 1)))).isEqualTo("COMPLETE updated=1 unchanged=2");
        assertThat(rows("visible")).isEqualTo("t, t, t");
    }

    @Test
    void oneSuppliersFileRemovesNoneOfAnothers() {
        topic("full");
        apply("publications: {$name-b: {application: $name, topic: $name}}");
        stockTable();
        plans("{table: item, into: $name, removedItem: delete}", "scope: latest");
        deliver("sku\nA1\nA2\n");
        ended(main.child(publish(name + "-b", "sku\nB1\nB2\n"), name));

        assertThat(summary(ended(main.child(publish(name + "-b", "sku\nB2\n"), name))))
                .isEqualTo("COMPLETE unchanged=1 deleted=1");
        assertThat(rows("sku")).isEqualTo("A1, A2, B2");
        assertThat(endStatus(main.child(publish(name + "-b", "sku\n"), name))).isEqualTo("HELD");
    }

    @Test
    void aKeyThatThePreferredSupplierDropsFallsBackToTheOthers() {
        topic("full", "precedence: [$name]", "");
        apply("publications: {$name-b: {application: $name, topic: $name}}");
        stockTable();
        plan("removedItem: delete");
        deliver("sku,price\nA1,1\nK1,1\n");
        ended(main.child(publish(name + "-b", price(9)), name));

        deliver("sku,price\nA1,1\n");

        assertThat(rows("sku, price")).isEqualTo("A1 1, K1 9");
    }

    @Test
    void aRecordThatIsRenamedAtTheSourceKeepsItsCounterpart() {
        topic("full");
        table("stock int primary key, sku text, price numeric");
        plan("existingItem: [stock], removedItem: delete");
        deliver("sku,stock\nOLD,1\nK2,2\n");

        deliver("sku,stock\nNEW,1\nK2,2\n");

        assertThat(rows("stock, sku")).isEqualTo("1 NEW, 2 K2");
    }

    @ParameterizedTest
    @CsvSource({"3, 0, HELD", "100, 79, HELD", "100, 80, COMPLETE", "20, 10, COMPLETE", "20, 9, HELD"})
    void removingEverythingOrMoreThanAFifthAndMoreThanTenIsHeldBeforeItWrites(int before, int after, String status) {
        topic("full");
        stockTable();
        plan("removedItem: delete");
        deliver(catalogue(before, 1));

        assertThat(deliver(catalogue(after, 2)).path("status").asText()).isEqualTo(status);

        assertThat(target.number("select count(*) from " + name + " where price = 1"))
                .isEqualTo(status.equals("HELD") ? before : 0);
    }

    @Test
    void aTruncatedOrEmptyFeedNeverEmptiesTheTargetUntilSomeoneApproves() {
        topic("full");
        stockTable();
        plan("removedItem: delete");
        deliver(catalogue(3, 1));

        assertThat(main.tryPublish(name, "application/json", "[{\"sku\":\"K0\"},")
                        .status())
                .isEqualTo(422);
        assertThat(main.tryPublish(name, "application/json", "").status()).isEqualTo(422);
        main.tryPublish(name, "application/json", "[]").expect(201);
        String superseded = id(newest());
        assertThat(status(superseded)).isEqualTo("HELD");
        assertThat(summary(deliver(catalogue(3, 1)))).isEqualTo("COMPLETE unchanged=3");
        assertThat(status(superseded)).isEqualTo("DISCARDED");

        String approved = id(deliver(catalogue(0, 1)));
        main.post("/events/" + approved + "/approve").ok();
        assertThat(summary(ended(approved))).isEqualTo("COMPLETE deleted=3");
    }

    @Test
    void aPulledSnapshotThatHasLostItsRecordsIsHeld() {
        topic("full");
        String subscription = puller("");
        publish(catalogue(30, 1));
        jms().complete(id(order(subscription, "pull")));

        String child = main.child(publish(catalogue(30, 1).replace("K", "OTHER")), subscription);

        assertThat(main.post("/subscriptions/" + subscription + "/pull").status())
                .isEqualTo(204);
        assertThat(status(child)).isEqualTo("HELD");
        main.post("/events/" + child + "/approve").ok();
        assertThat(id(order(subscription, "pull"))).isEqualTo(child);
    }

    @Test
    void aSnapshotThatEmptiesOneFieldInMostRecordsIsHeld() {
        topic("full");
        stockTable();
        plan("");
        deliver(catalogue(40, 7));

        JsonNode held = deliver(catalogue(40, 7).replace(",7,", ",,"));

        assertThat(messages(id(held))).last().asString().contains("would empty 'price' in 40 of 40");
        assertThat(target.number("select count(price) from " + name)).isEqualTo(40);
    }

    @Test
    void narrowingTheConditionCleansUpNothingByItselfAndIsHeldIfThePlanRemoves() {
        topic("full");
        stockTable();
        plan("");
        deliver(catalogue(30, 1));

        plan("condition: 'stock > 0'");
        assertThat(summary(newest())).isEqualTo("COMPLETE unchanged=29 skipped=1");

        plan("condition: 'stock > 0', removedItem: delete");
        assertThat(summary(newest())).isEqualTo("HELD");
        assertThat(target.number("select count(*) from " + name)).isEqualTo(30);
        main.post("/events/" + id(newest()) + "/approve").ok();
        assertThat(summary(newest())).isEqualTo("COMPLETE unchanged=29 deleted=1");
        assertThat(summary(deliver(catalogue(29, 1)))).isEqualTo("COMPLETE unchanged=28 skipped=1 deleted=1");
    }

    @Test
    void aRemovalThatComesFromEditingTheFilterIsHeld() {
        topic("full");
        stockTable();
        plan("removedItem: delete");
        deliver(catalogue(30, 1));

        topic("full", "", "recordSets: [{table: item, filter: 'stock > 0'}]");

        assertThat(messages(id(deliver(catalogue(30, 1))))).last().asString().contains("remove 1 of 30", "filter");
    }

    @Test
    void aHeldDeltaBlocksTheLaterOnes() {
        topic("delta");
        stockTable();
        plan("condition: 'price > 0', removedItem: delete");
        deliver(price(1));
        String held = id(deliver(price(0)));
        String waiting = main.child(publish(price(2)), name);
        assertThat(subscription(name).path("blockedBy").asText()).isEqualTo(held);

        main.post("/events/" + held + "/approve").ok();

        assertThat(summary(ended(waiting))).isEqualTo("COMPLETE inserted=1");
    }
}
