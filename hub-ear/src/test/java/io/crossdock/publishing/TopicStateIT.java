package io.crossdock.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Json;
import io.crossdock.testing.StockIT;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TopicStateIT extends StockIT {
    private static final String ORDERS = """
            applications: {$name: {}}
            topics:
              $name:
                type: full
                tables:
                  line: {parent: order, key: [number], fields: {number: integer, sku: text}}
                  order: {key: [id], fields: {id: text, total: decimal}}
            publications: {$name: {application: $name, topic: $name, invalidRows: skip}}
            """;

    @Test
    void deltasMergeFieldByFieldAndAbsentIsNotEmpty() {
        topic("delta");
        publish("sku,price,stock\nK1,1,5\nK2,2,1\nK1,1,8\n");
        main.tryPublish(name, "application/json", json("[{'sku':'K1','price':3},{'sku':'K2','stock':null}]"))
                .expect(201);

        assertThat(state()).isEqualTo(json("[{'sku':'K1','price':3,'stock':8},{'sku':'K2','price':2,'stock':null}]"));
    }

    @Test
    void aKeyThatComesTwiceInASnapshotIsRefusedWithBothLines() {
        topic("full");

        assertThat(main.tryPublish(name, "text/csv", "sku,stock\nK1,5\nK2,1\nK1,8\n")
                        .expect(422)
                        .path("detail")
                        .asText())
                .contains("line 2 and line 4");
        assertThat(jms().complete(start(name, "sku\nA\nB\n", "sku\nB\n")).message())
                .contains("line 3 of part 1 and line 2 of part 2");
    }

    @Test
    void aSnapshotThatWasOpenedBeforeTheLatestOneIsRefusedAsStale() {
        topic("full");
        Shop shop = shop();
        String oneOClock = start(name, price(1));
        String unreleased = start(name, price(3));
        jms().notification(unreleased, Map.of("DXNotifySubscribers", "False"));
        String twoOClock = publishFor(shop, price(2));

        assertThat(jms().complete(oneOClock).code()).isEqualTo(9);
        assertThat(jms().complete(unreleased).code()).isEqualTo(9);

        assertThat(status(oneOClock)).isEqualTo("ERROR");
        ended(twoOClock);
        assertThat(shop.column("price")).containsExactly("2");
        assertThat(state()).isEqualTo(json("[{'sku':'K1','price':2}]"));
    }

    @Test
    void aSnapshotReplacesOnlyItsOwnSliceAndMayNotTakeAnothersKey() {
        topic("full");
        apply("publications: {$name-b: {application: $name, topic: $name}}");
        publish("sku\nA1\nA2\n");
        publish(name + "-b", "sku\nB1\n");

        publish("sku\nA2\n");

        assertThat(state()).isEqualTo(json("[{'sku':'A2'},{'sku':'B1'}]"));
        assertThat(main.tryPublish(name + "-b", "text/csv", "sku\nA2\n")
                        .expect(422)
                        .path("detail")
                        .asText())
                .contains("[A2]", "precedence");
    }

    @Test
    void precedenceDecidesASharedKeyForTheStateAndForSubscribers() {
        topic("full", "precedence: [$name]", "");
        apply("publications: {$name-b: {application: $name, topic: $name}}");
        Shop shop = shop();
        publish(price(1));

        ended(main.child(publish(name + "-b", "sku,price\nK1,9\nK2,9\n"), shop.name()));

        String expected = json("[{'sku':'K1','price':1},{'sku':'K2','price':9}]");
        assertThat(state()).isEqualTo(expected);
        assertThat(Json.write(shop.service().records())).isEqualTo(expected);
    }

    @Test
    void aSnapshotNeedsEveryTableAndAParentForEveryChild() {
        apply(ORDERS);
        String orphaned = start(name);
        table(orphaned, 1, "order", "id,total\nO1,5\n");
        table(orphaned, 2, "line", "id,number,sku\nO1,1,A\nO2,1,A\n");
        String partial = start(name);
        table(partial, 1, "order", "id,total\nO1,5\n");

        assertThat(jms().complete(orphaned).message()).contains("Line 3", "[O2]");
        assertThat(jms().complete(partial).message()).contains("nothing of the table 'line'");
    }

    @Test
    void aSkippedRowKeepsItsEarlierVersionAndItsChildren() {
        apply(ORDERS);
        orders(
                "[{'id':'O1','total':5,'line':[{'number':1,'sku':'A'}]},{'id':'O2','total':6,'line':[]},{'id':'O3','total':7,'line':[]}]");

        JsonNode second =
                orders("[{'id':'O1','total':'free','line':[{'number':2,'sku':'B'}]},{'id':'O2','total':8,'line':[]}]");

        assertThat(second.path("status").asText()).isEqualTo("COMPLETE_WITH_ERRORS");
        assertThat(Json.column(main.records(second.path("id").asText()), "id")).containsExactly("O2");
        assertThat(Json.column(main.get("/topics/" + name + "/records").ok(), "total"))
                .containsExactly("8", "5");
        assertThat(Json.column(
                        main.get("/topics/" + name + "/records?table=line").ok(), "sku"))
                .containsExactly("A");
    }

    @Test
    void aSkippedRowWithoutAKeyKeepsEveryMissingRecord() {
        topic("full", "", "invalidRows: skip");
        publish("sku,price\nA,1\nB,1\nC,1\n");

        publish("sku,price\nA,2\n,2\n");

        assertThat(state()).isEqualTo(json("[{'sku':'A','price':2},{'sku':'B','price':1},{'sku':'C','price':1}]"));
        assertThat(main.tryPublish(name, "text/csv", "sku,price\nA,free\n").status())
                .isEqualTo(422);
    }

    @Test
    void anyRetainedRangeCanBeReadWithoutASubscription() {
        topic("delta");
        publish("sku,price\nK1,1\nK2,1\n");
        publish("sku,stock\nK1,5\n");
        publish("sku,price\nK1,3\nK3,3\n");

        assertThat(main.get("/topics/" + name + "/records?from=2&to=2").text())
                .isEqualTo(json("[{'sku':'K1','price':1,'stock':5}]"));
        assertThat(Json.column(main.get("/topics/" + name + "/records?from=2").ok(), "price"))
                .containsExactly("3", "3");
        assertThat(Json.column(
                        main.get("/topics/" + name + "/publications?cursor=1")
                                .ok()
                                .path("items"),
                        "position"))
                .containsExactly("2", "3");
        assertThat(main.get("/topics/" + name + "/records?from=4").status()).isEqualTo(422);
    }

    private JsonNode orders(String orders) {
        return main.tryPublish(name, "application/json", json(orders)).expect(201);
    }

    private void table(String id, int part, String table, String csv) {
        main.request("PUT", "/events/" + id + "/parts/" + part + "?table=" + table)
                .body("text/csv", csv)
                .send()
                .ok();
    }
}
