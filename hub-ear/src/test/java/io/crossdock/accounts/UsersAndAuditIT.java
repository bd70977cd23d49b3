package io.crossdock.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UsersAndAuditIT extends HubIT {
    private final Api account = newAccount();

    @Test
    void usersAreCheckedListedWithoutPasswordsAndKeepAnAdmin() {
        assertThat(Json.column(
                        add("no spaces", "short", "application").expect(422).path("problems"), "path"))
                .containsExactly("name", "password", "application");
        add("First", "a long enough one", "admin").expect(201);
        add("first", "a long enough one", "viewer").expect(409);
        assertThat(account.get("/users").text()).contains("\"first\"").doesNotContain("password", "220000");
        assertThat(account.newKey("operator").get("/users").status()).isEqualTo(403);

        account.delete("/users/first").expect(409);
        account.put("/users/first/role", Map.of("role", "viewer")).expect(409);
        add("second", "a long enough one", "admin").expect(201);
        assertThat(account.delete("/users/first").status()).isEqualTo(204);
    }

    @Test
    void theAuditLogHoldsEachCommittedChangeAndNoSecretOrTraffic() {
        main.put("/accounts/" + account.account() + "/allowed-hosts", Map.of("hosts", List.of("127.0.0.1")))
                .ok();
        String definitions = """
                applications: {erp: {}}
                connections: {db: {type: jdbc, url: "jdbc:postgresql://127.0.0.1/x", user: u, password: hush-hush}}
                topics: {stock: {tables: {item: {fields: {sku: text}}}}}
                publications: {stock: {application: erp, topic: stock}}
                subscriptions: {shop: {application: erp, topic: stock, when: pull}}
                itemTables: {ITEMS: {fields: {SKU: identifier}, partitions: [ALL]}}
                """;
        account.request("POST", "/definitions?dryRun=true")
                .body("application/yaml", definitions)
                .send()
                .ok();
        account.tryApply("applications: {other: {}}\npublications: {bad: {application: other, topic: none}}")
                .expect(422);
        assertThat(entries("")).isEmpty();

        account.apply(definitions);
        account.apply(definitions);
        assertThat(entries("kind=definition")).hasSize(6).contains("admin created topics/stock");

        Api operator = account.newKey("operator");
        String by = operator.keyName();
        String delivery = account.child(operator.publish("stock", "sku\nK1\n"), "shop");
        operator.post("/subscriptions/shop/pause").ok();
        operator.post("/events/" + delivery + "/approve").expect(409);
        operator.post("/events/" + delivery + "/discard", Map.of("reason", "a test"))
                .ok();
        operator.request("POST", "/item-tables/ITEMS/items")
                .body("text/csv", "SKU\nhush-hush\n")
                .send()
                .ok();
        operator.post("/tasks/exchange-receive-items", Map.of()).ok();

        assertThat(entries("by=" + by))
                .containsExactly(
                        by + " started exchange-receive-items",
                        by + " imported ITEMS",
                        by + " discarded " + delivery,
                        by + " paused shop");
        assertThat(account.get("/audit").text())
                .contains("connections.db.password", "a test")
                .doesNotContain("hush-hush", operator.key());
        assertThat(operator.get("/audit").status()).isEqualTo(403);
        assertThat(newAccount().get("/audit").ok().path("items")).isEmpty();
    }

    @Test
    void entriesArePurgedByAge() {
        account.put("/variables/old", Map.of("value", "1")).ok();
        account.put("/variables/recent", Map.of("value", "1")).ok();
        hub.database().execute("update audit_entry set at = at - interval '401 days' where subject = 'old'");
        advance(Duration.ofSeconds(1));
        assertThat(entries("")).containsExactly("admin set recent");
    }

    private Answer add(String user, String password, String role) {
        return account.post("/users", Map.of("name", user, "password", password, "role", role));
    }

    private List<String> entries(String query) {
        return account.get("/audit?" + query)
                .ok()
                .path("items")
                .valueStream()
                .map(entry -> Stream.of("by", "action", "subject")
                        .map(member -> entry.path(member).asText())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
