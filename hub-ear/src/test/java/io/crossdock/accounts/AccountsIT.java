package io.crossdock.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import io.crossdock.testing.StockIT;
import io.crossdock.testing.WebService;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccountsIT extends StockIT {
    @Test
    void aCallWithoutAValidKeyIsRefusedWithAProblemDocument() {
        Answer answer = new Api(main.url(), main.jmsPort(), "main", "wrong").get("/events");

        assertThat(answer.expect(401).path("detail").asText()).contains("API key");
        assertThat(answer.header("Content-Type")).startsWith("application/problem+json");
    }

    @Test
    void onlyTheHashOfAKeyIsStoredAndRevokingItWorksAtOnce() {
        Api key = newKey("viewer");
        String keyName = key.keyName();

        assertThat(hub.database().text("select k::text from api_key k where name = ?", keyName))
                .doesNotContain(key.key());
        assertThat(main.get("/api-keys?limit=1000").text()).contains(keyName).doesNotContain(key.key());
        assertThat(main.delete("/api-keys/" + keyName).status()).isEqualTo(204);
        assertThat(key.get("/me").status()).isEqualTo(401);
    }

    @Test
    void anAccountKeepsItsLastAdminKey() {
        assertThat(newAccount().delete("/api-keys/admin").status()).isEqualTo(409);
    }

    @Test
    void onlyTheMainAccountManagesAccounts() {
        Api other = newAccount();

        assertThat(other.post("/accounts", Map.of("key", name)).status()).isEqualTo(403);
        assertThat(other.put("/accounts/" + other.account() + "/allowed-hosts", Map.of("hosts", List.of("127.0.0.1")))
                        .status())
                .isEqualTo(403);
        assertThat(main.post("/accounts", Map.of("key", other.account())).status())
                .isEqualTo(409);
        assertThat(main.post("/accounts", Map.of("key", "a.b")).status()).isEqualTo(422);
    }

    @ParameterizedTest
    @CsvSource({"viewer, 403, 403, 403", "operator, 201, 200, 403", "admin, 201, 200, 200"})
    void eachRoleMayDoItsOwnPart(String role, int publishing, int pausing, int defining) {
        topic("delta");
        Shop shop = shop();
        Api key = newKey(role);

        assertThat(key.get("/events").status()).isEqualTo(200);
        assertThat(key.tryPublish(name, "text/csv", price(1)).status()).isEqualTo(publishing);
        assertThat(key.post("/subscriptions/" + shop.name() + "/pause").status())
                .isEqualTo(pausing);
        assertThat(key.tryApply(named("applications: {$name: {}}")).status()).isEqualTo(defining);
    }

    @Test
    void anApplicationsKeySeesOnlyThatApplication() {
        topic("delta");
        apply("""
                applications: {$name-shop: {}}
                subscriptions: {$name: {application: $name-shop, topic: $name, when: pull}}
                """);
        Api publisher = newKey("application", name);
        Api consumer = newKey("application", name + "-shop");
        String publication = publisher.publish(name, price(1));
        String open = publisher.start(name);
        String delivery = main.child(publication, name);

        assertThat(publisher.event(publication).path("children")).isEmpty();
        assertThat(publisher.get("/events/" + delivery).status()).isEqualTo(404);
        assertThat(publisher.post("/subscriptions/" + name + "/pull").status()).isEqualTo(404);
        assertThat(Json.column(consumer.get("/events").ok().path("items"), "id"))
                .containsExactly(delivery);
        assertThat(consumer.tryPublish(name, "text/csv", price(2)).status()).isEqualTo(404);
        assertThat(consumer.get("/topics/" + name + "/records").status()).isEqualTo(403);
        assertThat(consumer.get("/definitions").status()).isEqualTo(403);
        assertThat(jms(consumer).complete(open).code()).isEqualTo(2);
        assertThat(status(open)).isEqualTo("PROCESSING");
    }

    @Test
    void anotherAccountFindsNothing() {
        topic("delta");
        String id = start(name, price(1));
        Api other = newAccount();

        for (String path : List.of(
                "/events/" + id,
                "/events/" + id + "/records",
                "/events/" + id + "/invalid-rows",
                "/topics/" + name + "/records")) {
            assertThat(other.get(path).status()).as(path).isEqualTo(404);
        }
        assertThat(other.request("PUT", "/events/" + id + "/parts/2")
                        .body("text/csv", price(2))
                        .send()
                        .status())
                .isEqualTo(404);
        assertThat(other.post("/events/" + id + "/discard").status()).isEqualTo(404);
        assertThat(other.get("/events").ok().path("items")).isEmpty();
        assertThat(other.get("/definitions").ok()).isEmpty();
    }

    @Test
    void aSecretIsEncryptedAndNeverShownAgain() {
        String secret = unique("secret");
        Answer set = main.put("/variables/" + name, Map.of("value", secret, "protected", true));
        main.put("/variables/" + name + ".open", Map.of("value", "plain-" + name, "protected", false))
                .ok();

        assertThat(set.ok().path("value").isNull()).isTrue();
        assertThat(main.get("/variables?limit=1000").text())
                .contains("plain-" + name)
                .doesNotContain(secret);
        assertThat(hub.database().text("select encode(value, 'escape') from variable where key = ?", name))
                .doesNotContain(secret);
    }

    @Test
    void aSecretWrittenIntoAConnectionReachesTheTargetAndNowhereElse() {
        String secret = unique("secret");
        topic("delta");
        WebService service = webService();
        service.answer(call -> new WebService.Response(401, "bad token " + call.header("X-Token")));
        apply("""
                connections: {$name: {type: http, url: "%s", headers: {X-Token: %s}}}
                subscriptions: {$name: {application: $name, topic: $name, connection: $name, retry: {attempts: 1}}}
                """.formatted(service.url(), secret));

        JsonNode failed = ended(main.child(publish(price(1)), name));

        assertThat(service.calls().get(0).header("X-Token")).isEqualTo(secret);
        assertThat(failed.toString()).contains("bad token ***").doesNotContain(secret);
        assertThat(main.get("/definitions").text()).doesNotContain(secret);
        assertThat(hub.database().number("select count(*) from definition where body like ?", "%" + secret + "%"))
                .isZero();
    }
}
