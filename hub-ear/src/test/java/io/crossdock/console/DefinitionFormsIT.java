package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Json;
import io.crossdock.testing.Session;
import io.crossdock.testing.User;
import io.crossdock.testing.WebService;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class DefinitionFormsIT extends BrowserIT {
    /** With settings in each of the forms in which they may be written. */
    private static final String EVERYTHING = """
            applications: {erp: {description: "Two\\nlines"}}
            statuses: {Escalated: {behavesAs: ERROR}}
            lookups: {colours: {values: {R: red, " G": "", "010": ten}, otherwise: other}}
            pipelines: {nightly: {}}
            jobs: {tidy: {pipeline: nightly, schedule: {cron: "0 2 * * *", zone: Europe/Paris}, input: {n: 21, code: "007", on: true, deep: {a: [1]}}}}
            itemTables:
              PRODUCTS:
                fields: {EAN: identifier, SKU: {type: identifier, unique: true}, COLOURS: {type: multiselect, options: ["black, matt", cream]}}
                partitions: [ACTIVES, ARCHIVE]
                sharedWith: {main: {offer: {see: [COLOURS, SKU], send: SKU}}}
                collect: {when: {cron: "0 * * * *"}, exist: SUGGEST, matching: {first: EAN}}
            itemRecordSets: {spring: {table: PRODUCTS, sheet: Spring, map: {EAN: Barcode}}}
            connections:
              api: {type: http, url: "$url", token: the-saved-token, headers: {X-Key: the-saved-header}, rateLimit: {requests: 10}}
              db: {type: jdbc, url: "jdbc:postgresql://127.0.0.1:$port/shop", user: shop, password: the-saved-password}
              partner: {type: sftp, host: 127.0.0.1, port: $port, user: hub, password: the-saved-password}
              inbox: {type: folder, path: inbox}
              queues: {type: jms}
              products: {type: items, table: PRODUCTS}
            topics:
              orders:
                type: FULL
                retention: {data: 3d}
                tables:
                  order: {key: id, fields: {id: text, total: decimal, note: {type: text, optional: true}}}
                  line: {parent: order, key: [sku, number], fields: {number: integer, sku: text}}
            publications:
              erp: {application: erp, topic: orders, source: {connection: inbox, files: "*.json"}, schedule: {cron: "0 6 1 1 *"}}
              by-hand: {application: erp, topic: orders, recordSets: {table: order, filter: "id != 'x'", dateOrder: DMY}}
            subscriptions:
              shop:
                application: erp
                topic: orders
                connection: api
                when: manual
                retry: {attempts: 3}
                plans:
                  - table: order
                    map: {id: id, sum: total}
                    removedItem: {disable: {state: "0"}, enable: {state: open}}
                    request: {path: /orders, envelope: {version: 2, items: "{records}"}, update: {path: "/orders/{counterpart}", envelope: "", response: {}}}
                    response: {initialPath: results, key: {id: ref}, fields: {counterpart: number}}
                  - {table: line, name: lines, request: {path: /lines}}
            """;

    private final WebService service = webService();

    @BeforeEach
    void define() {
        main.put(
                        "/accounts/" + account.account() + "/allowed-hosts",
                        Map.of("hosts", List.of("127.0.0.1:" + service.port())))
                .ok();
        account.apply(EVERYTHING.replace("$url", service.url()).replace("$port", Integer.toString(service.port())));
        logIn(account, "admin");
    }

    @Test
    void savingAFormAsItOpenedChangesNothingAndNoFormShowsASecret() {
        String before = definitions().toString();
        browser.open("/setup");
        browser.inspect("setup");

        definitions()
                .properties()
                .forEach(section -> section.getValue().fieldNames().forEachRemaining(defined -> {
                    browser.open("/setup/" + section.getKey() + "/" + defined + "/edit");
                    assertThat((String) browser.run("return document.documentElement.outerHTML"))
                            .doesNotContain("the-saved-");
                    if (List.of("PRODUCTS", "api", "partner", "orders", "by-hand", "shop", "tidy")
                            .contains(defined)) {
                        browser.inspect("form-" + section.getKey() + "-" + defined);
                    }
                    save(defined);
                }));

        assertThat(definitions()).hasToString(before);
        browser.open("/setup/subscriptions");
        browser.inspect("list");
    }

    @Test
    void aRowThatIsMovedOrRenamedKeepsItsOtherSettings() {
        JsonNode plans = definitions().at("/subscriptions/shop/plans");
        browser.open("/setup/subscriptions/shop/edit");
        browser.click(By.cssSelector("[aria-label='Move up: Plan 2']"));
        browser.find(By.cssSelector("#d-plans-1-raise:disabled"));
        save("shop");
        assertThat(definitions().at("/subscriptions/shop/plans")).containsExactly(plans.get(1), plans.get(0));

        account.tryPublish(
                        "erp", "application/json", "[{\"id\": \"A\", \"total\": 1, \"note\": \"kept\", \"line\": []}]")
                .ok();
        browser.open("/setup/topics/orders/edit");
        type("d-tables-0-v-fields-2-k", "remark");
        save("orders");
        assertThat(account.get("/topics/orders/records").ok().at("/0/remark").asText())
                .isEqualTo("kept");
        assertThat(definitions()
                        .at("/topics/orders/tables/order/fields/remark/optional")
                        .asBoolean())
                .isTrue();

        browser.open("/setup/itemTables/PRODUCTS");
        browser.click(By.cssSelector("[name$='.send.some'][value=SKU]"));
        save("PRODUCTS");
        assertThat(definitions().at("/itemTables/PRODUCTS/sharedWith/main/offer"))
                .hasToString("{\"see\":[\"COLOURS\",\"SKU\"],\"send\":[]}");
    }

    @Test
    void aConnectionIsTestedAsItIsTypedAndKeepsASecretThatWasLeftAlone() {
        browser.open("/setup/connections/api");
        browser.fill("Bearer token", "a-new-token");
        browser.click("Test the connection");
        browser.awaitText("The service answers.");
        save("api");
        account.post("/trials/connection/api").ok();

        assertThat(service.calls()).hasSize(2).allSatisfy(call -> {
            assertThat(call.header("Authorization")).isEqualTo("Bearer a-new-token");
            assertThat(call.header("X-Key")).isEqualTo("the-saved-header");
        });

        browser.open("/setup/new/connections");
        browser.inspect("connection-types");
        browser.click(By.partialLinkText("Database"));
        browser.fill("Name", "db");
        browser.fill("Address", "somewhere");
        browser.fill("User", "someone");
        browser.click("Save");
        browser.awaitText("#name-note", "This name is taken");
        browser.fill("Name", "other");
        browser.click("Save");
        browser.awaitText("#d-url-error", "Must be like jdbc:postgresql:");
        assertThat(browser.field("User").getDomProperty("value")).isEqualTo("someone");
        browser.inspect("form-errors");
        browser.click("Cancel");
    }

    @Test
    void thePlanEditorChecksAndPreviewsAsOneTypesAndReadsAPastedReply() {
        account.tryPublish(
                        "erp",
                        "application/json",
                        "[{\"id\": \"A\", \"total\": 10, \"line\": []}, {\"id\": \"B\", \"total\": 0, \"line\": []}]")
                .ok();
        browser.open("/setup/new/subscriptions?topic=orders&connection=api");
        browser.fill("Name", "market");
        browser.fill("Application", "market");
        browser.click("Start from all fields");
        type("d-plans-0-v-map-n1-v", "totl * 1.2");
        browser.awaitText("#d-plans-0-v-map-n1-v-error", "totl");
        type("d-plans-0-v-map-n1-v", "total * 1.25");
        browser.fill("Only records where", "total > 0");
        browser.awaitText(".preview", "The condition is false");
        assertThat(browser.text(".preview")).contains("12.50");
        assertThat(browser.text("#d-plans-0-v-map-n1-v-error")).isEmpty();

        browser.click("The service's reply");
        browser.click(By.id("d-plans-0-v-response-key-add"));
        type("d-plans-0-v-response-key-n0-k", "id");
        type("d-plans-0-v-response-key-n0-v", "ref");
        browser.click(By.id("d-plans-0-v-response-fields-add"));
        type("d-plans-0-v-response-fields-n0-k", "counterpart");
        type("d-plans-0-v-response-fields-n0-v", "number");
        browser.fill("Try it: paste a reply of the service", "[{\"ref\": \"A\", \"number\": 7001}]");
        browser.awaitText(".preview", "7001");

        browser.choose("Deliver", "On a schedule");
        type("d-when-scheduled-cron", "30 6 * * MON-FRI");
        browser.awaitText("At 06:30, on Monday to Friday");
        assertThat(browser.texts(".runs time")).hasSize(5);
        browser.inspect("plan-editor");
        assertThat(service.calls()).isEmpty();
        save("market");

        assertThat(definitions().at("/subscriptions/market")).isEqualTo(Json.parse("""
                {"application": "market", "topic": "orders", "connection": "api", "when": {"cron": "30 6 * * MON-FRI"}, "startFrom": "state",
                 "plans": [{"table": "order", "condition": "total > 0", "map": {"id": "id", "total": "total * 1.25", "note": "note"},
                            "response": {"key": {"id": "ref"}, "fields": {"counterpart": "number"}}}]}"""));
    }

    @Test
    void aFormUndoesNobodyElsesChangeAndRemovingSaysWhatItDoes() {
        browser.open("/setup/lookups/colours");
        account.apply("lookups: {colours: {values: {B: blue}}}");
        browser.click("Save");
        browser.awaitText("Someone else has changed 'colours'");
        assertThat(definitions().at("/lookups/colours/values/B").asText()).isEqualTo("blue");

        browser.click("Remove");
        browser.confirm();
        browser.awaitText("The look-up table colours is removed.");
        browser.open("/setup/topics/orders/edit");
        browser.click("Remove");
        assertThat(browser.confirm()).contains("All its records are deleted");
        browser.awaitText("#trouble", "cannot be removed");
        assertThat(definitions().has("lookups")).isFalse();
    }

    @Test
    void aFormThatWasCutShortOrComesFromAnOperatorSavesNothing() {
        JsonNode before = definitions();
        String form = "/setup/applications/erp/edit";
        Session admin = User.of(account, "admin").logIn();
        String version = admin.get(form).text().replaceFirst("(?s).*name=\"version\" value=\"(\\w+)\".*", "$1");

        assertThat(admin.post(form, Map.of("version", version, "do", "save")).status())
                .isEqualTo(413);
        assertThat(User.of(account, "operator")
                        .logIn()
                        .post(form, Map.of("version", version, "do", "save", "complete", "true"))
                        .text())
                .contains("may not change definitions");
        assertThat(definitions()).isEqualTo(before);
    }

    @Test
    void anImportShowsWhatItWouldChangeBeforeItDoes() {
        browser.open("/setup/import");
        browser.fill("Document", "lookups: {colours: {value: {}}}");
        browser.click("Show what would change");
        browser.awaitText("lookups.colours.value: unknown key");

        browser.upload(
                "File",
                file(
                        "hub.yaml",
                        "applications: {crm: {}}\nconnections: {inbox: {type: folder, path: arrivals}, queues: {type: jms}}"));
        browser.click("Show what would change");
        browser.awaitText("del", "inbox");
        assertThat(browser.text("ins")).isEqualTo("arrivals");
        assertThat(definitions().at("/connections/inbox/path").asText()).isEqualTo("inbox");
        browser.inspect("import");
        browser.click("Apply these changes");

        browser.awaitText("2 definitions created or changed.");
        assertThat(User.of(account, "viewer").logIn().get("/setup/export").text())
                .contains("arrivals", "crm")
                .doesNotContain("the-saved-");
    }

    private void save(String defined) {
        browser.click("Save");
        browser.awaitText(defined + " is saved.");
    }

    private void type(String id, String text) {
        browser.find(By.id(id)).clear();
        browser.find(By.id(id)).sendKeys(text);
    }
}
