package io.crossdock.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Json;
import io.crossdock.testing.PlanIT;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionIT extends PlanIT {
    @Test
    void aRecordLeftOutByTheConditionIsSkippedAndOneLeftOutByTheFilterIsNeverRead() {
        topic("full", "", "recordSets: [{table: item, filter: \"sku != 'TEST'\"}]");
        stockTable();
        plan("condition: 'price > 0'");

        JsonNode delivery = deliver("sku,price\nK1,9.90\nK2,0\nTEST,1\n");

        assertThat(summary(delivery)).isEqualTo("COMPLETE inserted=1 skipped=1");
        assertThat(rows("sku, price")).isEqualTo("K1 9.90");
        assertThat(traces(delivery, "key=K2").at("/0/reason").asText()).isEqualTo("The condition is false: price > 0");
        assertThat(traces(delivery, "key=TEST")).isEmpty();
    }

    @Test
    void eachPlanHasItsOwnSelectionAndASecondOneCanWriteASingleField() {
        topic("full");
        stockTable();
        plans(
                "{table: item, into: $name, map: {sku: sku, stock: stock}}, {table: item, into: $name, condition: 'stock > 0', map: {sku: sku, price: price}}",
                "");

        JsonNode delivery = deliver("sku,price,stock\nK1,5,1\nK2,6,0\n");

        assertThat(rows("sku, price, stock")).isEqualTo("K1 5 1, K2 null 0");
        assertThat(Json.column(traces(delivery, "plan=item-2"), "outcome"))
                .containsExactlyInAnyOrder("UPDATED", "SKIPPED");
    }

    @Test
    void aRecordThatWasThereBeforeTheHubIsRecognisedAndSkippingNewOnesFreezesTheStock() {
        topic("delta");
        table("id serial, code text unique, price numeric");
        target.execute("insert into " + name + " (code, price) values ('k1', 1)");
        plan("map: {code: 'sku.lower()', price: price}, existingItem: [code], newItem: skip");

        assertThat(summary(deliver("sku,price\nK1,5\nK2,6\n"))).isEqualTo("COMPLETE updated=1 skipped=1");
        assertThat(rows("code, price")).isEqualTo("k1 5");

        target.execute("insert into " + name + " (code, price) values ('k2', 1)");
        advance(Duration.ofMinutes(16));
        await("the skipped record goes once it has a counterpart")
                .until(() -> rows("code, price").equals("k1 5, k2 6"));
    }

    @Test
    void aRecordWithoutAMappingWaitsAndGoesOnceAnotherPlanHasMadeOne() {
        topic("delta");
        stockTable();
        plans(
                "{table: item, into: $name, condition: 'stock > 0', map: {sku: sku, stock: stock}},"
                        + "{name: prices, table: item, into: $name, condition: mappingExists, map: {sku: sku, price: price}}",
                "");

        assertThat(summary(deliver("sku,price,stock\nK1,5,0\n"))).isEqualTo("COMPLETE skipped=2");
        assertThat(main.get("/subscriptions/" + name + "/owed")
                        .ok()
                        .at("/items/0/kind")
                        .asText())
                .isEqualTo("WAITING");

        deliver("sku,stock\nK1,3\n");
        await("the price follows").until(() -> rows("sku, price, stock").equals("K1 5 3"));
    }

    @Test
    void aMapComputesFieldsWithFunctionsAndLookUpTables() {
        topic("delta");
        table("sku text primary key, gross numeric, size text");
        apply("lookups: {$name: {values: {1: small, 2: large}}}");
        plan("map: {sku: sku, gross: 'round(price * 1.2, 2)', size: \"lookup('$name', stock)\"}");

        JsonNode delivery = deliver("sku,price,stock\nK1,9.99,1\nK2,1,3\n");

        assertThat(summary(delivery)).isEqualTo("COMPLETE_WITH_ERRORS inserted=1 failed=1");
        assertThat(traces(delivery, "outcome=failed").at("/0/reason").asText()).contains("'size'", "has no '3'");

        apply("lookups: {$name: {values: {1: small, 2: large, 3: huge}}}");
        assertThat(summary(newest())).isEqualTo("COMPLETE inserted=1 unchanged=1");
        assertThat(rows("sku, gross, size")).isEqualTo("K1 11.99 small, K2 1.20 huge");
    }

    @Test
    void aMapTakesAnotherPlansCounterpartOnceThatExists() {
        apply("""
                applications: {$name: {}}
                topics: {$name: {tables: {brand: {key: [code], fields: {code: text}}, item: {key: [sku], fields: {sku: text, brand: text}}}}}
                publications: {$name: {application: $name, topic: $name}}
                """);
        table("sku text primary key, brand_id int");
        target.execute(
                "create table " + name + "_brand (id int generated always as identity (start 70), code text unique)");
        plans(
                "{table: brand, into: $name_brand, counterpart: id}, {table: item, into: $name, map: {sku: sku, brand_id: \"counterpart('brand', brand)\"}}",
                "");

        main.tryPublish(
                        name,
                        "application/json",
                        json(
                                "{'brand':[{'code':'ACME'}],'item':[{'sku':'K1','brand':'ACME'},{'sku':'K2','brand':'LATER'}]}"))
                .expect(201);
        await("the item follows its brand").until(() -> rows("sku, brand_id").equals("K1 70"));

        main.tryPublish(name, "application/json", json("{'brand':[{'code':'LATER'}]}"))
                .expect(201);
        await("so does the other").until(() -> rows("sku, brand_id > 69").equals("K1 t, K2 t"));
    }

    @Test
    void conditionsSeeTheMergedRecordOfAggregatedDeltas() {
        topic("delta");
        stockTable();
        plans("{table: item, into: $name, condition: 'price > 0'}", "when: manual, scope: aggregated");
        publish("sku,price\nK1,10\n");
        publish("sku,stock\nK1,5\n");

        order(name, "run");

        assertThat(summary(newest())).isEqualTo("COMPLETE inserted=1");
        assertThat(rows("sku, price, stock")).isEqualTo("K1 10 5");
    }

    @Test
    void anAbsentFieldKeepsItsValueAndAnEmptyOneClearsIt() {
        topic("delta");
        stockTable();
        plan("condition: 'price > 0'");
        deliver("sku,price,stock\nK1,1,5\nK2,1,5\n");

        deliver("sku,price\nK1,2\n");
        deliver("sku,stock\nK2,\n");

        assertThat(rows("sku, price, stock")).isEqualTo("K1 2 5, K2 1 null");
    }

    @Test
    void aSubscriberReadsOnlyItsShareInItsShape() {
        topic("full");
        String subscription = puller("plans: [{table: item, condition: 'stock > 0', map: {code: sku}}]");
        publish("sku,price,stock\nK1,5,1\nK2,6,0\n");

        JsonNode pulled = order(subscription, "pull");

        assertThat(main.records(id(pulled))).hasToString(json("[{'code':'K1'}]"));
        assertThat(summary(pulled)).isEqualTo("PROCESSING inserted=1 skipped=1");
        assertThat(newKey("application", name)
                        .get("/events/" + id(pulled) + "/traces")
                        .text())
                .contains("K1")
                .doesNotContain("K2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            condition: 'prize > 0'                  | plans[0].condition                  | prize
            condition: 'sku + 1'                    | plans[0].condition                  | sku + 1
            map: {sku: sku, net: 'price *'}         | plans[0].map.net                    | price *
            map: {sku: "lookup('none', sku)"}       | plans                               | 'none'
            map: {sku: "counterpart('none', sku)"}  | plans[0]                            | 'none'
            existingItem: [ean]                     | plans[0].existingItem               | 'ean'
            removedItem: purge                      | plans[0].removedItem                | keep, delete
            removedItem: {disable: {state: gone}}   | plans[0].removedItem.enable.state   | is required
            removedItem: {disable: {stock: none}}   | plans[0].removedItem.disable.stock  | none
            mode: append, removedItem: delete       | plans[0].removedItem                | removes nothing
            """)
    void anUnsoundPlanIsRefusedWithItsPlace(String settings, String path, String message) {
        topic("full");
        stockTable();

        JsonNode problem = main.tryApply(named(
                        "subscriptions: {$name: {application: $name, topic: $name, connection: $name, plans: [{table: item, "
                                + settings + "}]}}"))
                .expect(422)
                .at("/problems/0");

        assertThat(problem.path("path").asText()).isEqualTo("subscriptions." + name + "." + path);
        assertThat(problem.path("message").asText()).contains(message);
    }
}
