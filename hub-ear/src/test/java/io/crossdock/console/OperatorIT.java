package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Json;
import io.crossdock.testing.Session;
import io.crossdock.testing.User;
import io.crossdock.testing.WebService;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/** An operator's work in the browser: the overview, events, and the search for a record. */
class OperatorIT extends BrowserIT {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";

    private final WebService shop = webService();

    @BeforeEach
    void reachTheShop() {
        main.put("/accounts/" + account.account() + "/allowed-hosts", Map.of("hosts", List.of("127.0.0.1")))
                .ok();
        logIn(account, "admin");
    }

    @Test
    void anOperatorFindsFixesAndReprocessesAFailure() {
        browser.awaitText("Welcome");
        assertThat(browser.texts("a[href='/console/setup/start']")).containsExactly("Start with a file");
        browser.inspect("overview-empty");
        browser.open("/events");
        browser.inspect("events-empty");

        shop.answer(call -> new WebService.Response(
                call.header("X-Token").equals("renewed") ? 200 : 503, "{\"error\": \"token expired\"}"));
        account.put("/variables/token", Map.of("value", "expired-one")).ok();
        define("retry: {attempts: 1}");
        browser.open("/overview");
        browser.awaitText("All is well");

        String failed =
                account.child(account.publish("erp-stock", "sku,title,price\nA1,Kettle,20\nB2,Toaster,35\n"), "shop");
        account.ended(failed);
        account.publish("erp-stock", "sku,title,price\nC3,Blender,50\n");
        browser.awaitText("#attention", "Nothing reaches shop");
        browser.awaitText("#map", "1 waiting");
        advance(Duration.ofSeconds(1));
        browser.open("/overview");
        browser.inspect("overview");

        browser.click("Find a record");
        browser.inspect("find-empty");
        browser.fill("Key", "B2");
        browser.click("Find");
        browser.awaitText(".standings", "Not arrived");
        assertThat(browser.text(".standings")).contains("503");
        browser.inspect("find");

        browser.click(failed);
        browser.awaitText("#why", "503");
        assertThat(browser.text("#exchange")).contains("token expired").doesNotContain("expired-one");
        browser.inspect("event-failed");

        browser.open("/admin/variables?key=token");
        browser.fill("Value", "renewed");
        browser.click("Set variable");
        browser.awaitText("token is set");

        browser.open("/events/" + failed);
        browser.click("Reprocess");
        browser.fill("Reason, for the history (optional)", "New token");
        browser.inspect("confirmation");
        assertThat(browser.confirm()).contains("delivered again");
        browser.awaitText("#status", "Complete");
        assertThat(browser.text("#timeline")).contains("New token");
        assertThat(browser.text("#tree")).contains("Publication of erp-stock", "Reprocessed");
        await("the backlog follows")
                .untilAsserted(
                        () -> assertThat(Json.column(shop.records(), "sku")).containsExactly("A1", "B2", "C3"));

        browser.open("/find?key=B2");
        assertThat(browser.text(".standings")).contains("Arrived");
        browser.open("/overview");
        browser.awaitText("All is well");
    }

    @Test
    void failedRecordsAreShownAsTextDownloadedAndTriedAgain() {
        shop.answer(call ->
                new WebService.Response(call.body().contains("img") ? 422 : 200, "{\"error\": \"" + HOSTILE + "\"}"));
        account.put("/variables/token", Map.of("value", "any-token")).ok();
        define("");
        String publication = account.publish(
                "erp-stock", "sku,title,price,<b>\nA1,=1+1,20,\n%1$s,%1$s,35,\nC3,Blender,%1$s,\n".formatted(HOSTILE));
        String delivery = account.child(publication, "shop");
        account.ended(delivery);
        browser.moveTo(ZoneId.of("Asia/Kathmandu"));

        visit("/events/" + publication, "event-publication", "#failures", HOSTILE);
        assertThat(browser.texts("#ignored")).containsExactly("<b>");
        Instant started =
                Instant.parse(account.event(publication).path("createdAt").asText());
        assertThat(browser.text("#details time"))
                .contains("%tT".formatted(started.atZone(ZoneId.of("Asia/Kathmandu"))));
        visit("/events/" + publication + "/data", "event-data", "#data", HOSTILE);
        visit("/events/" + delivery + "/traces", "event-traces", "#traces", HOSTILE);
        visit("/events/owed/shop", "owed", "main", HOSTILE);
        visit("/overview/alerts", "alerts", "#alerts", "subscription/shop");
        visit("/events/" + delivery, "event-with-errors", "#failures", HOSTILE);
        browser.click(HOSTILE);
        browser.awaitText(".standings", "Failed");
        assertThat(browser.texts("main img")).isEmpty();

        Session session = User.of(account, "viewer").logIn();
        assertThat(session.get("/events/" + publication + "/data/file").text()).contains("'=1+1");
        assertThat(session.get("/events/" + delivery + "/traces/file?outcome=failed")
                        .text()
                        .lines())
                .hasSize(2)
                .last()
                .asString()
                .contains(HOSTILE, "FAILED");

        shop.answer(200);
        browser.open("/events/" + delivery);
        browser.click("Retry failed records");
        browser.confirm();
        browser.awaitText("#counts", "Inserted\n1");
        browser.awaitText("#details", "Owed records");
    }

    @Test
    void theListKeepsItsFilterInTheUrlUpdatesItselfAndActsOnTickedEvents() {
        account.put("/variables/token", Map.of("value", "any-token")).ok();
        define("");
        browser.open("/events");
        browser.choose("Subscription", "warehouse");
        browser.click("Filter");
        browser.awaitText("No event matches");
        assertThat(browser.location()).contains("subscription=warehouse");

        List<String> waiting = Stream.of("A1", "B2")
                .map(sku ->
                        account.child(account.publish("erp-stock", "sku,title,price\n" + sku + ",x,1\n"), "warehouse"))
                .toList();
        await("both appear").until(() -> browser.texts("#events tbody tr").size() == 2);
        browser.click(By.cssSelector("[data-all-rows]"));
        browser.click("Discard");
        assertThat(browser.confirm()).contains("(2)");
        browser.awaitText("done for 2 events");
        assertThat(browser.location()).contains("subscription=warehouse");
        assertThat(waiting).extracting(account::status).containsOnly("DISCARDED");

        browser.open("/events");
        browser.inspect("events");
        browser.click(By.cssSelector("[data-all-rows]"));
        browser.click("Approve");
        browser.confirm();
        browser.awaitText("refused for 6");
        browser.inspect("events-refused");

        String open = account.start("erp-stock", "sku,title,price\nA1,x,1\n");
        visit("/events/" + open, "event-running", "#progress", "1 record so far");
        jms(account).notification(open, Map.of());
        browser.awaitText("#status", "Complete");

        jms(account).notification("not-an-id", Map.of());
        await("a dead letter")
                .until(() -> !account.get("/dead-letters").ok().path("items").isEmpty());
        visit("/overview/dead-letters", "dead-letters", "#letters", "not-an-id");
        browser.click("Remove");
        assertThat(browser.confirm()).contains("for good");
        browser.awaitText("No dead letters");
    }

    private void visit(String path, String picture, String part, String text) {
        browser.open(path);
        browser.awaitText(part, text);
        assertThat(browser.texts("main img")).isEmpty();
        browser.inspect(picture);
    }

    private void define(String shopSettings) {
        account.apply("""
                applications: {erp: {}, web-shop: {}, logistics: {}}
                connections: {shop-api: {type: http, url: "%s", headers: {X-Token: "${variables.token}"}}}
                topics: {stock: {tables: {item: {key: [sku], fields: {sku: text, title: text, price: decimal}}}}}
                publications: {erp-stock: {application: erp, topic: stock, invalidRows: skip}}
                subscriptions:
                  warehouse: {application: logistics, topic: stock, when: pull}
                  shop: {application: web-shop, topic: stock, connection: shop-api, plans: [{table: item, request: {batchSize: 1}}], %s}
                """.formatted(shop.url(), shopSettings));
    }
}
