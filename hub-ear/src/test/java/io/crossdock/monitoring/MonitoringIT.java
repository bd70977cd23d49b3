package io.crossdock.monitoring;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Unchecked;
import io.crossdock.testing.WebService;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test has an account of its own, since a burst gathers all that fails in one. */
class MonitoringIT extends HubIT {
    private static final String ROW = "sku\nK1\n";

    private final Api api = newAccount();
    private final WebService shop = webService();
    private final WebService chat = webService();

    @BeforeEach
    void define() {
        main.put("/accounts/" + api.account() + "/allowed-hosts", Map.of("hosts", List.of("127.0.0.1")))
                .ok();
        api.apply("""
                applications: {app: {}}
                connections:
                  shop: {type: http, url: "%s"}
                  chat: {type: http, url: "%s"}
                topics:
                  prices: {type: full, tables: {item: {key: [sku], fields: {sku: text}}}}
                  stock: {type: delta, tables: {item: {key: [sku], fields: {sku: text}}}}
                publications:
                  prices: {application: app, topic: prices}
                  stock: {application: app, topic: stock}
                """.formatted(shop.url(), chat.url()));
    }

    /** A monitor that is left would go on sending into later tests. */
    @AfterEach
    void removeMonitors() {
        api.get("/definitions")
                .ok()
                .path("monitors")
                .fieldNames()
                .forEachRemaining(monitor ->
                        api.delete("/definitions/monitors/" + monitor).expect(204));
    }

    @Test
    void aThousandErrorsOfOnePublicationGiveOneAlertAndOneMail() throws MessagingException, IOException {
        GreenMail mail = mailServer();
        monitor("ops: {email: ops@example.com}");

        IntStream.range(0, 1_000).parallel().forEach(i -> fail("stock", "Disk full\r\nBcc: other@example.com"));

        JsonNode alert = awaitAlert("hub:error", each -> each.path("count").asInt() == 1_000 && isSent(each));
        assertThat(alerts()).hasSize(1);
        assertThat(subjects(alert)).containsExactly("publication/stock");
        assertThat(mail.getReceivedMessages()).hasSize(1);
        MimeMessage received = mail.getReceivedMessages()[0];
        assertThat(received.getSubject())
                .isEqualTo("[Crossdock %s] Alert %s: hub:error"
                        .formatted(api.account(), alert.path("id").asText()));
        assertThat(received.getAllRecipients()).extracting(Object::toString).containsExactly("ops@example.com");
        assertThat(received.getContent().toString()).contains("Disk full", "publication/stock");
    }

    @Test
    void oneErrorInEachOfAThousandSubscriptionsGivesOneAlertAndOneMail() {
        GreenMail mail = mailServer();
        shop.answer(500);
        monitor("ops: {email: ops@example.com}");
        api.apply(IntStream.range(0, 1_000)
                .mapToObj(i ->
                        "  s" + i + ": {application: app, topic: prices, connection: shop, retry: {attempts: 1}}\n")
                .collect(Collectors.joining("", "subscriptions:\n", "")));

        api.publish("prices", ROW);

        JsonNode alert =
                awaitAlert("hub:error", each -> each.path("subjectCount").asInt() == 1_000 && isSent(each));
        assertThat(subjects(alert)).hasSize(100);
        assertThat(alerts()).hasSize(1);
        assertThat(mail.getReceivedMessages()).hasSize(1);
    }

    @Test
    void aLaterFailureIsNotHiddenByAnAlertThatKeepsRepeating() {
        for (int i = 0; i < 3; i++) {
            fail("stock", "Again");
            advance(ofMinutes(4));
        }
        fail("prices", "Unrelated");
        advance(ofHours(1));
        fail("stock", "Anew");
        advance(ofSeconds(1));

        assertThat(alerts())
                .map(alert -> subjects(alert) + " " + alert.path("count"))
                .containsExactly("[publication/stock] 1", "[publication/prices] 1", "[publication/stock] 3");
    }

    @Test
    void changesThatNoRuleIsAboutLeaveNoSignal() {
        subscribe("topic: stock, connection: shop");
        monitor("other: {topic: prices, status: COMPLETE}");
        advance(ofSeconds(1));

        // Holding this lock would stall any transaction that wrote a signal.
        Unchecked.run(() -> {
            try (var blocker = hub.database().connect();
                    var lock = blocker.createStatement()) {
                blocker.setAutoCommit(false);
                lock.execute("lock table alert_signal in share mode");
                assertThat(api.ended(deliver("stock")).path("status").asText()).isEqualTo("COMPLETE");
            }
        });

        advance(ofSeconds(1));
        assertThat(alerts()).isEmpty();
    }

    @Test
    void aBlockedSubscriptionHasOneAlertUntilItIsReprocessed() {
        shop.answer(500);
        subscribe("topic: stock, connection: shop, retry: {attempts: 1}");
        String failed = deliver("stock");

        JsonNode alert = awaitAlert("hub:blocked", each -> true);
        assertThat(alert.path("eventId").asText()).isEqualTo(failed);
        assertThat(alert.path("message").asText()).contains("blocked", "500");

        shop.answer(200);
        api.post("/events/" + failed + "/reprocess").ok();
        advance(ofSeconds(1));
        assertThat(summary()).containsExactly("hub:blocked CLOSED hub");
    }

    @Test
    void aLongRetryIsNotRaisedAgainOnceAcknowledgedUntilItHasEndedAndBegunAnew() {
        shop.answer(503);
        subscribe("topic: stock, connection: shop");
        String delivery = deliver("stock");
        awaitFailing();
        advance(ofMinutes(1));
        assertThat(alerts()).isEmpty();

        advance(ofMinutes(5));
        acknowledge(awaitAlert("hub:retrying", each -> true)).ok();
        advance(ofDays(31));
        advance(ofSeconds(1));
        assertThat(summary()).containsExactly("hub:retrying CLOSED " + api.keyName());

        shop.answer(200);
        await("the target is back").until(() -> {
            advance(ofMinutes(5));
            return api.status(delivery).equals("COMPLETE");
        });
        shop.answer(503);
        deliver("stock");
        awaitFailing();
        advance(ofMinutes(6));
        advance(ofSeconds(1));
        assertThat(summary()).containsExactly("hub:retrying OPEN null");
        api.delete("/definitions/subscriptions/shop").expect(204);
    }

    @Test
    void aHoldHasAnAlertUntilItIsApproved() {
        api.apply("connections: {out: {type: folder, path: out}}");
        subscribe("topic: prices, connection: out, plans: [{table: item, into: all.csv}]");
        api.ended(deliver("prices"));
        String held = api.child(api.publish("prices", "sku\n"), "shop");

        assertThat(awaitAlert("hub:held", each -> true).path("eventId").asText())
                .isEqualTo(held);

        api.post("/events/" + held + "/approve").ok();
        advance(ofSeconds(1));
        assertThat(summary()).containsExactly("hub:held CLOSED hub");
    }

    @Test
    void skippedRowsAndDeadLettersRaiseAlerts() {
        api.apply("publications: {stock: {application: app, topic: stock, invalidRows: skip}}");
        api.publish("stock", "sku,note\nK1,a\n,b\n");
        jms(api).notification(Map.of("DXEventId", "0"));

        assertThat(awaitAlert("hub:error", each -> true).path("message").asText())
                .contains("COMPLETE_WITH_ERRORS");
        assertThat(subjects(awaitAlert("hub:dead-letter", each -> true))).containsExactly("sender/" + api.keyName());
    }

    @Test
    void aPauseComesBeforeTheNextDelivery() {
        shop.answer(500);
        subscribe("topic: prices, connection: shop, when: manual, retry: {attempts: 1}");
        monitor("stop: {subscription: shop, status: error, pause: true}");
        String first = deliver("prices");
        String second = deliver("prices");

        api.post("/subscriptions/shop/run").ok();
        api.ended(first);

        assertThat(subscription().path("state").asText()).isEqualTo("PAUSED");
        advance(ofSeconds(5));
        assertThat(api.status(second)).isEqualTo("PENDING");
        assertThat(shop.calls()).hasSize(1);
        assertThat(subscription().path("history").findValuesAsText("by")).endsWith("monitor stop");
    }

    @Test
    void aMonitorOnAnOwnStatusCallsItsWebhookAndRenamingIsNoNewError() {
        api.apply("""
                statuses: {Escalated: {behavesAs: ERROR}}
                monitors: {escalations: {topic: stock, status: Escalated, webhook: chat}}""");
        String event = fail("stock", "Broken");

        api.post("/events/" + event + "/status", Map.of("status", "Escalated", "reason", "See \"this\""))
                .ok();

        JsonNode call = chat.awaitCalls(1).get(0).json();
        assertThat(call.path("account").asText()).isEqualTo(api.account());
        assertThat(call.path("rule").asText()).isEqualTo("escalations");
        assertThat(call.path("message").asText()).isEqualTo("Event " + event + " is Escalated: See \"this\"");
        assertThat(awaitAlert("hub:error", each -> true).path("count").asInt()).isOne();
        api.delete("/definitions/statuses/Escalated").expect(409);
    }

    @Test
    void aPublicationIsMissingUntilItIsReleased() {
        subscribe("topic: stock, connection: shop");
        monitor("late: {publication: stock, expect: {within: 2h}, pause: true}");
        advance(ofMinutes(90));
        api.publish("stock", ROW);
        advance(ofMinutes(90));
        assertThat(alerts()).isEmpty();

        String withheld = api.start("stock", ROW);
        api.post("/events/" + withheld + "/notification", Map.of("DXNotifySubscribers", "False"))
                .ok();
        advance(ofMinutes(31));
        assertThat(summary()).containsExactly("late OPEN null");
        assertThat(subscription().path("state").asText()).isEqualTo("PAUSED");

        api.post("/events/" + withheld + "/notification", Map.of("DXNotifySubscribers", "True"))
                .ok();
        advance(ofSeconds(1));
        assertThat(summary()).containsExactly("late CLOSED hub");
    }

    @Test
    void onlyThePublicationThatMissedItsCronTimeIsNamed() {
        int hour = hub.now().plus(ofHours(3)).atZone(ZoneOffset.UTC).getHour();
        api.publish("stock", ROW);
        monitor("daily: {expect: {by: {cron: '0 %d * * *'}}}".formatted(hour));
        advance(ofHours(1));
        assertThat(alerts()).isEmpty();

        advance(ofHours(3));

        assertThat(alerts()).map(MonitoringIT::subjects).containsExactly(List.of("publication/prices"));
    }

    @Test
    void anOldBacklogHasAnAlertUntilItIsConsumed() {
        subscribe("topic: stock, connection: shop, when: manual");
        monitor("slow: {topic: stock, backlogAge: 15m}");
        String delivery = deliver("stock");
        advance(ofMinutes(10));
        assertThat(alerts()).isEmpty();

        advance(ofMinutes(6));
        assertThat(summary()).containsExactly("slow OPEN null");

        api.post("/subscriptions/shop/run").ok();
        api.ended(delivery);
        advance(ofSeconds(1));
        assertThat(summary()).containsExactly("slow CLOSED hub");
    }

    @Test
    void deadServersDelayNoOtherActionAndAreTriedUntilTheyAreBack() {
        CompletableFuture<WebService.Response> stalled = new CompletableFuture<>();
        shop.answer(call -> stalled.join());
        monitor("a: {webhook: shop, email: ops@example.com}, b: {publication: prices, webhook: chat}");
        fail("stock", "First");
        shop.awaitCalls(1);
        JsonNode failing = awaitAlert(
                "hub:error", each -> each.at("/actions/0/state").asText().equals("FAILING"));
        assertThat(failing.at("/actions/0/lastError").asText()).contains("The mail was not sent");
        assertThat(chat.calls()).isEmpty();

        fail("prices", "Second");
        chat.awaitCalls(1);
        awaitAlert("hub:error", each -> each.at("/actions/2/state").asText().equals("SENT"));

        GreenMail mail = mailServer();
        advance(ofMinutes(2));
        stalled.complete(new WebService.Response(200, "{}"));
        awaitAlert("hub:error", MonitoringIT::isSent);
        assertThat(mail.getReceivedMessages()).hasSize(1);
        assertThat(shop.calls()).hasSize(1);
        assertThat(chat.calls()).hasSize(1);
    }

    @Test
    void aFailingActionIsCancelledOnceNoMonitorNamesItsRecipient() {
        chat.answer(500);
        monitor("ops: {webhook: chat}");
        fail("stock", "Broken");
        awaitAlert("hub:error", each -> each.at("/actions/0/lastError").asText().contains("500"));

        removeMonitors();
        advance(ofMinutes(1));

        awaitAlert("hub:error", each -> each.at("/actions/0/state").asText().equals("CANCELLED"));
    }

    @Test
    void onlyTheAccountsOperatorsAcknowledgeAndAClosedAlertIsPurged() {
        fail("stock", "Broken");
        JsonNode alert = awaitAlert("hub:error", each -> true);
        String path = "/alerts/" + alert.path("id").asText() + "/acknowledge";

        main.post(path).expect(404);
        api.newKey("viewer").post(path).expect(403);
        api.newKey("application", "app").get("/alerts").expect(403);
        assertThat(newAccount().get("/alerts").ok().path("items")).isEmpty();
        api.get("/alerts?state=ajar").expect(422);
        assertThat(api.get("/alerts?state=open").ok().path("items")).hasSize(1);

        assertThat(acknowledge(alert).ok().path("state").asText()).isEqualTo("CLOSED");
        acknowledge(alert).expect(409);
        assertThat(api.get("/alerts?state=open").ok().path("items")).isEmpty();
        advance(ofDays(29));
        assertThat(alerts()).hasSize(1);
        advance(ofDays(2));
        assertThat(alerts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                     | needs a trigger
            {pause: true}                                          | monitors.m.pause
            {status: Unheard}                                      | not among the statuses
            {status: ERROR, backlogAge: 1h}                        | only one of status
            {status: ERROR, topic: stock, publication: stock}      | only one of topic
            {publication: stock, backlogAge: 1h}                   | has no backlog
            {expect: {}}                                           | needs within
            {expect: {by: {cron: "0 0 30 2 *"}}}                   | never comes
            {webhook: nowhere}                                     | not among the connections
            {email: "a@example.com\\nBcc: b@example.com"}          | monitors.m.email[0]
            {email: [a@x, b@x, c@x, d@x, e@x, f@x, g@x, h@x, i@x, j@x, k@x]} | limited to 10
            """)
    void anUnsoundMonitorIsRefused(String monitor, String reason) {
        assertThat(api.tryApply("monitors: {m: " + monitor + "}")
                        .expect(422)
                        .path("detail")
                        .asText())
                .contains(reason);
    }

    private GreenMail mailServer() {
        GreenMail server = new GreenMail(new ServerSetup(hub.mailPort(), "127.0.0.1", "smtp"));
        server.start();
        closedAfterTest(server::stop);
        return server;
    }

    private void monitor(String entries) {
        api.apply("monitors: {" + entries + "}");
    }

    private void subscribe(String settings) {
        api.apply("subscriptions: {shop: {application: app, " + settings + "}}");
    }

    private JsonNode subscription() {
        return api.get("/subscriptions/shop").ok();
    }

    private void awaitFailing() {
        await("an attempt fails").until(() -> subscription().hasNonNull("failingSince"));
    }

    private String deliver(String publication) {
        return api.child(api.publish(publication, "sku\n" + unique("K") + "\n"), "shop");
    }

    private String fail(String publication, String reason) {
        String event = api.start(publication);
        api.post("/events/" + event + "/status", Map.of("status", "ERROR", "reason", reason))
                .ok();
        return event;
    }

    private Answer acknowledge(JsonNode alert) {
        return api.post("/alerts/" + alert.path("id").asText() + "/acknowledge");
    }

    private List<JsonNode> alerts() {
        return api.get("/alerts").ok().path("items").valueStream().toList();
    }

    private List<String> summary() {
        return alerts().stream()
                .map(alert -> String.join(
                        " ",
                        alert.path("rule").asText(),
                        alert.path("state").asText(),
                        alert.path("closedBy").asText()))
                .toList();
    }

    private JsonNode awaitAlert(String rule, Predicate<JsonNode> wanted) {
        Predicate<JsonNode> matching = alert -> alert.path("rule").asText().equals(rule) && wanted.test(alert);
        return await("an alert of " + rule)
                .until(this::alerts, all -> all.stream().anyMatch(matching))
                .stream()
                .filter(matching)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isSent(JsonNode alert) {
        return Set.copyOf(alert.path("actions").findValuesAsText("state")).equals(Set.of("SENT"));
    }

    private static List<String> subjects(JsonNode alert) {
        return alert.path("subjects").valueStream().map(JsonNode::asText).toList();
    }
}
