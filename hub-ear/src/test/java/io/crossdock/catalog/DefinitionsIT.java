package io.crossdock.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Json;
import io.crossdock.testing.Messenger;
import io.crossdock.testing.Request;
import io.crossdock.testing.StockIT;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionsIT extends StockIT {
    private static final String DOCUMENT = """
            applications:
              erp:
            connections:
              out: {type: folder, path: out}
            topics:
              stock:
                type: full
                tables:
                  item: {key: [sku], fields: {sku: text, no: integer, note: {type: text, optional: true}}}
            publications:
              erp-stock: {application: erp, topic: stock}
            subscriptions:
              nightly: {application: erp, topic: stock, connection: out, when: {cron: "0 2 * * *", zone: Europe/Paris}}
            """;

    @Test
    void aDryRunTellsWhatWouldChangeAndChangesNothing() {
        Api account = newAccount();

        JsonNode answer = account.request("POST", "/definitions?dryRun=true")
                .body("application/yaml", DOCUMENT)
                .send()
                .ok();

        assertThat(Json.column(answer.path("changes"), "change")).hasSize(5).containsOnly("CREATED");
        assertThat(account.get("/definitions").ok()).isEmpty();
        assertThat(account.request("POST", "/definitions?dryRun=yes")
                        .body("application/yaml", DOCUMENT)
                        .send()
                        .status())
                .isEqualTo(422);
    }

    @Test
    void anExportAppliesAgainWithoutAChange() {
        Api account = newAccount();
        account.apply(DOCUMENT);

        String yaml = new Request("GET", URI.create(account.url() + "/api/v1/definitions"))
                .header("Authorization", "Bearer " + account.key())
                .header("Accept", "application/yaml")
                .send()
                .text();

        assertThat(yaml).startsWith("applications:");
        assertThat(Json.column(account.apply(yaml).path("changes"), "change"))
                .hasSize(5)
                .containsOnly("UNCHANGED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type: full                 | typ: full                | topics.stock.typ                       | unknown key
            type: full                 | type: whole              | topics.stock.type                      | one of full, delta
            no: integer                | no: int                  | topics.stock.tables.item.fields.no     | one of text, integer
            key: [sku]                 | key: [ean]               | topics.stock.tables.item.key           | 'ean'
            application: erp, topic: stock} | application: erp}   | publications.erp-stock.topic           | is required
            connection: out            | connection: gone         | subscriptions.nightly.connection       | 'gone'
            0 2 * * *                  | 0 25 * * *               | subscriptions.nightly.when.cron        | not a cron expression
            0 2 * * *                  | 0 0 30 2 *               | subscriptions.nightly.when.cron        | never comes
            Europe/Paris               | Paris                    | subscriptions.nightly.when             | time zone
            connection: out,           | connection: out, retry: {delay: 5}, | subscriptions.nightly.retry.delay | duration
            type: folder               | type: ftp                | connections.out.type                   | must be one of
            path: out                  | paht: out                | connections.out.paht                   | unknown key
            path: out                  | path: "${variables.x}"   | connections.out                        | 'x' is not set
            publications:              | publication:             | publication                            | unknown key
            """)
    void aFaultIsRefusedWithItsPlaceAndNothingIsApplied(String good, String bad, String path, String message) {
        Api account = newAccount();

        JsonNode problem = account.tryApply(DOCUMENT.replace(good, bad))
                .expect(422)
                .path("problems")
                .path(0);

        assertThat(problem.path("path").asText()).isEqualTo(path);
        assertThat(problem.path("message").asText()).contains(message);
        assertThat(account.get("/definitions").ok()).isEmpty();
    }

    @Test
    void brokenYamlIsRefusedWithItsLine() {
        assertThat(main.tryApply("applications:\n  a: {}\n  a: {}\n")
                        .expect(422)
                        .path("detail")
                        .asText())
                .contains("line 3", "'a'");
        assertThat(main.tryApply("applications:\n  a: {\n")
                        .expect(422)
                        .path("detail")
                        .asText())
                .contains("not valid YAML");
        assertThat(main.tryApply("").status()).isEqualTo(422);
    }

    @Test
    void onlyWhatNothingUsesCanBeRemovedAndItsEventsStayReadable() {
        topic("delta");
        Shop shop = shop("when: manual");
        String child = publishFor(shop, price(1));

        assertThat(main.delete("/definitions/connections/" + shop.name())
                        .expect(409)
                        .path("detail")
                        .asText())
                .contains("subscriptions." + shop.name());
        assertThat(main.delete("/definitions/subscriptions/" + shop.name()).status())
                .isEqualTo(204);

        assertThat(event(child).path("subscription").asText()).isEqualTo(shop.name());
        assertThat(status(child)).isEqualTo("DISCARDED");
        assertThat(event(publish(price(2))).path("children")).isEmpty();
    }

    @Test
    void pendingEventsSurviveRenamingWideningAndAddingFields() {
        topic("delta");
        Shop shop = shop("when: manual");
        String publication = publish("sku,price,stock\nK1,1.50,7\n");
        String changed = "topics: {$name: {tables: {item: {key: [ean], fields: "
                + "{ean: {type: text, renamedFrom: sku}, price: text, stock: decimal, colour: text}}}}}";

        apply(changed);
        apply(changed.replace("colour: text", "colour: text, size: text"));
        order(shop.name(), "run");

        assertThat(endStatus(main.child(publication, shop.name()))).isEqualTo("COMPLETE");
        assertThat(shop.service().records()).hasToString(json("[{'ean':'K1','price':'1.50','stock':7}]"));
        assertThat(state()).isEqualTo(json("[{'ean':'K1','price':'1.50','stock':7}]"));
        assertThat(main.get("/events/" + publication + "/records?schema=published")
                        .text())
                .isEqualTo(json("[{'sku':'K1','price':1.50,'stock':7}]"));
        assertThat(Json.column(main.get("/topics/" + name + "/versions").ok().path("items"), "version"))
                .containsExactly("1", "2", "3");
    }

    @Test
    void aDryRunListsAllThatAChangeWouldBreakAndApplyingItIsRefused() {
        topic("delta");
        publish("sku,price,stock\nK1,1.50,7\n");
        String breaking = named("topics: {$name: {type: full, tables: {item: {fields: {sku: text, price: integer}}}}}");

        JsonNode problems = main.request("POST", "/definitions?dryRun=true")
                .body("application/yaml", breaking)
                .send()
                .expect(422)
                .path("problems");

        assertThat(Json.column(problems, "path"))
                .map(path -> path.replace("topics." + name + ".", ""))
                .containsExactly("type", "tables.item.key", "tables.item.fields.price", "tables.item.fields.stock");
        assertThat(main.tryApply(breaking).status()).isEqualTo(422);
        assertThat(state()).isEqualTo(json("[{'sku':'K1','price':1.50,'stock':7}]"));
    }

    @Test
    void aFieldThatIsRemovedOnPurposeDoesNotComeBackUnderItsName() {
        topic("delta");
        publish("sku,price,stock\nK1,1.50,7\n");

        apply(
                "topics: {$name: {tables: {item: {key: [sku], fields: {sku: text, price: decimal}, removedFields: [stock]}}}}");
        apply("topics: {$name: {tables: {item: {key: [sku], fields: {sku: text, price: decimal, stock: date}}}}}");

        assertThat(state()).isEqualTo(json("[{'sku':'K1','price':1.50}]"));
    }

    @Test
    void aTopicThatHasOnlyRefusedDataCanStillChangeFreely() {
        topic("delta");
        main.tryPublish(name, "text/csv", "sku,stock\nK1,many\n").expect(422);

        assertThat(main.tryApply(named("topics: {$name: {type: full, tables: {other: {fields: {a: date}}}}}"))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void theLatestScopeIsRefusedOnADeltaTopicEvenWhenTheTopicIsWhatChanges() {
        topic("full");
        String subscription = puller("scope: latest");

        JsonNode refusal = main.tryApply(named("topics: {$name: {tables: {item: {fields: {sku: text}}}}}"))
                .expect(422);

        assertThat(refusal.path("detail").asText())
                .contains("subscriptions." + subscription + ".scope", "lose changes");
    }

    @Test
    void aChangeTakesEffectThoughATransactionHasJustReadItsPredecessor() throws SQLException {
        topic("delta");
        String id = start(name, price(1));
        Jms jms = jms();

        try (Connection other = hub.database().connect();
                Statement statement = other.createStatement()) {
            other.setAutoCommit(false);
            statement.execute("select from topic where id = (select topic_id from event where id = " + id
                    + ") for no key update");
            apply("publications: {$name: {application: $name, topic: $name, description: first}}");
            jms.send(Messenger.NOTIFICATIONS, Map.of("DXEventId", id, "DXNotifySubscribers", "True"), "");
            await("the fan-out waits")
                    .until(() -> hub.database().number("select count(*) from pg_locks where not granted") > 0);
            apply("publications: {$name: {application: $name, topic: $name, invalidRows: skip}}");
            other.rollback();
        }

        assertThat(jms.reply().code()).isZero();
        assertThat(status(publish("sku,price\nK1,1\nK2,dear\n"))).isEqualTo("COMPLETE_WITH_ERRORS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dryRun", "dryrun=true", "dry-run=true", "dryRun=null", "dryRun=%20"})
    void aMistypedDryRunAppliesNothing(String query) {
        Api account = newAccount();

        account.request("POST", "/definitions?" + query)
                .body("application/yaml", DOCUMENT)
                .send()
                .expect(422);

        assertThat(account.get("/definitions").ok()).isEmpty();
    }
}
