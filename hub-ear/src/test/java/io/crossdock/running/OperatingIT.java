package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Api;
import io.crossdock.testing.Cli;
import io.crossdock.testing.Contract;
import io.crossdock.testing.Json;
import io.crossdock.testing.Request;
import io.crossdock.testing.StockIT;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OperatingIT extends StockIT {
    private static final String TRACE = "00-9a3c5e7f1b2d4c6e8a0f1e3d5c7b9a21-5c7e9a1b3d2f4a60-01";

    @Test
    void aNodeWithoutItsDatabaseIsLiveButNotReady() {
        hub.takeDatabaseAway();

        assertThat(Stream.of("live", "ready")
                        .map(probe -> new Request("GET", hub.url().resolve("/health/" + probe))
                                .send()
                                .status()))
                .containsExactly(200, 503);
    }

    @Test
    void aCallThatTheOpenApiDocumentDoesNotDescribeWouldFailItsTest() {
        main.get("/events?colour=red").ok();
        assertThat(Contract.takeBreaches())
                .singleElement()
                .asString()
                .endsWith("the parameter colour is not described");
    }

    @Test
    void noApiKeyStopsANode() {
        assertThat(main.request("POST", hub.url().resolve("/health/stop"))
                        .send()
                        .status())
                .isEqualTo(401);
        assertThat(main.isHubReady()).isTrue();
    }

    @Test
    void metricsShowTheBacklogItsAgeAndTotalsThatOutliveTheCharts() {
        Api account = newAccount();
        account.apply(named(Definitions.STOCK + """
                connections: {queue: {type: jms}}
                subscriptions:
                  slow: {application: $name, topic: $name, when: pull}
                  quick: {application: $name, topic: $name, connection: queue}
                """));
        for (int stock = 1; stock <= 3; stock++) {
            account.ended(account.child(account.publish(name, "sku,stock\nA," + stock + "\nB,0\n"), "quick"));
        }
        String labels = "{account=\"" + account.account() + "\"";

        advance(Duration.ofDays(8));

        Map<String, Double> metrics = parse(Cli.of(account).ok("metrics").out());
        assertThat(metrics)
                .containsEntry("crossdock_backlog" + labels + ",subscription=\"slow\"}", 3.0)
                .containsEntry("crossdock_backlog" + labels + ",subscription=\"quick\"}", 0.0)
                .containsEntry("crossdock_publications_total" + labels + "}", 3.0)
                .containsEntry("crossdock_deliveries_total" + labels + "}", 3.0)
                .containsEntry("crossdock_delivered_records_total" + labels + "}", 4.0)
                .containsEntry("crossdock_failed_deliveries_total" + labels + "}", 0.0);
        assertThat(metrics.get("crossdock_oldest_pending_age_seconds" + labels + ",subscription=\"slow\"}") / 86_400)
                .isBetween(8.0, 8.1);
        assertThat(metrics.keySet()).allMatch(series -> series.contains(labels));
        assertThat(parse(main.get("/metrics").text()))
                .containsEntry("crossdock_backlog" + labels + ",subscription=\"\"}", 3.0)
                .containsKey("crossdock_node_disk_free_bytes");
    }

    @Test
    void theLogIsJsonAndNamesTheEventOfAFailure() throws IOException {
        topic("delta");
        Shop shop = shop("retry: {attempts: 1}");
        shop.service().answer(500);
        String delivery = publishFor(shop, price(1));
        Path log = hub.launcher().data().resolve("logs/hub.0.log");

        await("the line")
                .untilAsserted(() -> assertThat(Files.readAllLines(log))
                        .filteredOn(line -> line.contains("event " + delivery + " is ERROR"))
                        .map(Json::parse)
                        .singleElement()
                        .satisfies(line -> assertThat(Stream.of("eventId", "level")
                                        .map(member -> line.path(member).asText()))
                                .containsExactly(delivery, "WARNING")));
        assertThat(Files.readAllLines(log)).allMatch(line -> Json.parse(line).has("time"));
    }

    @Test
    void aTraceContextReachesTheSubscriberFromEveryWayIn() {
        topic("delta");
        Shop shop = shop();

        publishWith(TRACE, price(1));
        jms().notification(start(name, price(2)), Map.of("traceparent", TRACE));
        main.request("POST", "/events/" + start(name, price(3)) + "/notification")
                .header("traceparent", TRACE)
                .json(Map.of("DXNotifySubscribers", true))
                .send()
                .ok();
        publishWith("00-" + "0".repeat(32) + "-5c7e9a1b3d2f4a60-01", price(4));

        assertThat(shop.service().awaitCalls(4))
                .map(call -> call.header("traceparent"))
                .containsExactly(TRACE, TRACE, TRACE, "");
    }

    private void publishWith(String traceparent, String csv) {
        main.request("POST", "/publications/" + name + "/publish")
                .header("traceparent", traceparent)
                .body("text/csv", csv)
                .send()
                .expect(201);
    }

    private static Map<String, Double> parse(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ", -1))
                .collect(Collectors.toMap(series -> series[0], series -> Double.valueOf(series[1])));
    }
}
