package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import io.crossdock.testing.User;
import io.crossdock.testing.WebService;
import java.util.List;
import java.util.Map;

/** One of each kind of thing that a hub stores, in an account of its own, and the proof that it is all still there. */
final class StoredSample {
    private static final String PRODUCTS =
            "sku,title,price\n007,Crème brûlée,1.50\nB,\"Two\nlines\",\nC,Cup,12345678901234567890.25\n";

    private StoredSample() {}

    static void write(Api main, Api account, WebService shop) {
        reach(main, account, shop);
        account.put("/variables/token", Map.of("value", "kept-secret")).ok();
        account.apply("""
                applications: {erp: {}}
                connections: {shop: {type: http, url: "${variables.url}", headers: {X-Token: "${variables.token}"}}}
                topics:
                  products:
                    type: full
                    retention: {data: 99999d, events: 99999d}
                    tables: {product: {key: [sku], fields: {sku: text, title: text, price: decimal}}}
                  stock:
                    retention: {data: 99999d, events: 99999d}
                    tables: {level: {key: [sku], fields: {sku: text, here: integer, there: integer}}}
                publications: {products: {application: erp, topic: products}, stock: {application: erp, topic: stock}}
                subscriptions:
                  shop: {application: erp, topic: products, connection: shop}
                  reader: {application: erp, topic: stock, when: pull}
                itemTables: {P: {fields: {EAN: identifier, NAME: text}}}
                """);
        account.ended(account.child(account.publish("products", PRODUCTS), "shop"));
        account.publish("stock", "sku,here\nA,1\n");
        account.publish("stock", "sku,there\nA,2\n");
        account.get("/topics/stock/records").ok();
        account.request("POST", "/item-tables/P/items")
                .body("text/csv", "EAN,NAME\n4006381333931,Pen\n")
                .send()
                .ok();
        account.post("/jobs", """
                {"key": "tables", "tasks": [{"name": "data-table-find", "taskReferenceName": "find", "type": "SUB_WORKFLOW"}]}""").ok();
        account.post("/users", Map.of("name", "keeper", "password", "long enough to do", "role", "admin"))
                .ok();
    }

    static void verify(Api main, Api account, WebService shop) {
        reach(main, account, shop);
        assertThat(account.get("/topics/products/records").ok().toString())
                .contains("\"007\"", "Crème brûlée", "1.50", "Two\\nlines", "12345678901234567890.25");
        assertThat(account.get("/topics/stock/records").ok())
                .containsExactly(Json.parse("{\"sku\": \"A\", \"here\": 1, \"there\": 2}"));
        assertThat(account.get("/subscriptions/reader").ok().path("pending").asInt())
                .isEqualTo(2);
        assertThat(account.get("/topics/products/trace?key=007")
                        .ok()
                        .at("/subscriptions/0/outcome")
                        .asText())
                .isEqualTo("INSERTED");
        assertThat(account.get("/item-tables/P/items?search=pen")
                        .ok()
                        .at("/items/0/fields/EAN")
                        .asText())
                .isEqualTo("4006381333931");
        assertThat(account.post("/jobs/tables/executions?wait=true")
                        .ok()
                        .path("status")
                        .asText())
                .isEqualTo("COMPLETED");
        assertThat(new User(account.url(), account.account(), "keeper", "long enough to do")
                        .logIn()
                        .get("/events")
                        .status())
                .isEqualTo(200);

        assertThat(account.get("/subscriptions/shop").ok().path("state").asText())
                .isEqualTo("PAUSED");
        account.post("/subscriptions/shop/resume").ok();
        JsonNode delivery =
                account.ended(account.child(account.publish("products", PRODUCTS.replace("Cup", "Mug")), "shop"));

        assertThat(delivery.at("/counts/unchanged").asInt()).isEqualTo(2);
        assertThat(Json.column(shop.records(), "title")).containsExactly("Mug");
        assertThat(shop.calls().get(0).header("X-Token")).isEqualTo("kept-secret");
    }

    private static void reach(Api main, Api account, WebService shop) {
        main.put(
                        "/accounts/" + account.account() + "/allowed-hosts",
                        Map.of("hosts", List.of("127.0.0.1:" + shop.port())))
                .ok();
        account.put("/variables/url", Map.of("value", shop.url(), "protected", false))
                .ok();
    }
}
