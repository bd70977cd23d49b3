package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.Session;
import io.crossdock.testing.User;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The figures and states of the overview, read from its HTML. */
class OverviewIT extends HubIT {
    private final Api account = newAccount();
    private final Session session = User.of(account, "viewer").logIn();

    @BeforeEach
    void define() {
        account.apply("""
                applications: {erp: {}}
                connections: {out: {type: folder, path: out}}
                topics: {stock: {tables: {item: {key: [sku], fields: {sku: text}}}}}
                publications: {stock: {application: erp, topic: stock}}
                subscriptions: {files: {application: erp, topic: stock, connection: out}}
                statuses: {Checked: {behavesAs: complete}}
                """);
    }

    @Test
    void trafficCountsEachEventOnceHoweverLateItEnds() {
        account.ended(account.child(account.publish("stock", "sku\nA\nB\n"), "files"));
        account.post("/subscriptions/files/pause").ok();
        String late = account.child(account.publish("stock", "sku\nC\n"), "files");
        advance(Duration.ofMinutes(10));
        assertThat(figures()).contains("Publications 2", "Records published 3", "Deliveries 1", "Records delivered 2");

        account.post("/subscriptions/files/resume").ok();
        account.ended(late);
        advance(Duration.ofSeconds(1));
        advance(Duration.ofSeconds(1));
        assertThat(figures())
                .contains(
                        "Publications 2",
                        "Deliveries 2",
                        "Records delivered 3",
                        "Failed deliveries 0",
                        "Average delay 5 min");
    }

    @Test
    void aLateOrFailedPublicationNeedsAttentionUntilTheNextGoodOne() {
        account.apply("monitors: {feed: {publication: stock, expect: {within: 5m}}}");
        advance(Duration.ofMinutes(6));
        assertThat(session.get("/overview").text()).contains("stock has not published in time");

        account.tryPublish("stock", "text/csv", "other\nA\n").expect(422);
        assertThat(session.get("/overview").text()).contains("The latest publication of stock failed");

        account.publish("stock", "sku\nA\n");
        advance(Duration.ofSeconds(1));
        assertThat(session.get("/overview").text()).contains("All is well");
    }

    @Test
    void eventsAreListedByAnOwnStatusAloneOrWithBuiltInOnes() {
        String publication = account.publish("stock", "sku\nA\n");
        String delivery = account.child(publication, "files");
        account.ended(delivery);
        account.post("/events/" + delivery + "/status", Map.of("status", "checked"))
                .ok();

        assertThat(ids("status=checked")).containsExactly(delivery);
        assertThat(ids("status=checked,complete")).containsExactly(delivery, publication);
        assertThat(ids("status=checked&type=publication")).isEmpty();
    }

    private List<String> ids(String query) {
        return Json.column(account.get("/events?" + query).ok().path("items"), "id");
    }

    private List<String> figures() {
        return Pattern.compile("<dt>(.*?)</dt><dd>(.*?)</dd>")
                .matcher(session.get("/overview").text())
                .results()
                .map(figure -> figure.group(1) + " " + figure.group(2))
                .toList();
    }
}
