package io.crossdock.events;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import io.crossdock.testing.Json;
import io.crossdock.testing.Reply;
import io.crossdock.testing.StockIT;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkflowIT extends StockIT {
    @Test
    void aPreProcessSeesTheDataAndItsNotificationReleasesIt() {
        topic("delta", "", "preProcess: {queue: $name}");
        Shop shop = shop();
        String id = publish(price(1));

        Reply call = workflowCall();
        assertThat(call.eventId()).isEqualTo(id);
        assertThat(status(id)).isEqualTo("PRE_PROCESSING");
        assertThat(main.records(id)).hasSize(1);
        assertThat(event(id).path("children")).isEmpty();

        assertThat(jms().notification(id, Map.of("DXAttempt", call.property("DXAttempt")))
                        .code())
                .isZero();
        ended(main.child(id, shop.name()));
        assertThat(shop.column("price")).containsExactly("1");
    }

    @Test
    void aScheduleStartsAWorkflowThatUploadsAndNotifies() {
        topic("full", "", "preProcess: {queue: $name, timeout: 1d}, schedule: {cron: '0 * * * *'}");

        advance(Duration.ofHours(1));
        String id = workflowCall().eventId();
        apply("publications: {$name: {application: $name, topic: $name}}");
        main.request("PUT", "/events/" + id + "/parts/1")
                .body("text/csv", price(4))
                .send()
                .ok();

        assertThat(jms().complete(id).code()).isZero();
        assertThat(state()).isEqualTo(json("[{'sku':'K1','price':4}]"));
    }

    @Test
    void aPreProcessThatNeverAnswersTimesOut() {
        topic("delta", "", "preProcess: {queue: $name, timeout: 5m}");
        String id = main.post("/publications/" + name + "/run")
                .expect(202)
                .path("eventId")
                .asText();

        advance(Duration.ofMinutes(6));

        assertThat(endStatus(id)).isEqualTo("ERROR");
        assertThat(jms().complete(id).code()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"Complete, COMPLETE, COMPLETE", "Error, ERROR, COMPLETE_WITH_ERRORS"})
    void aPostProcessLeavesOneChildWithItsStatus(String sent, String childStatus, String deliveryStatus) {
        topic("delta");
        Shop shop = shop("postProcess: {queue: $name}");
        String delivery = publishFor(shop, price(1));

        assertThat(workflowCall().eventId()).isEqualTo(delivery);
        assertThat(status(delivery)).isEqualTo("POST_PROCESSING");
        assertThat(jms().notification(delivery, Map.of("DXStatusName", sent)).code())
                .isZero();
        assertThat(jms().notification(delivery, Map.of("DXStatusName", sent)).code())
                .isZero();

        assertThat(status(delivery)).isEqualTo(deliveryStatus);
        assertThat(Json.column(event(delivery).path("children"), "type")).containsExactly("POST_PROCESS");
        assertThat(Json.column(event(delivery).path("children"), "status")).containsExactly(childStatus);
        assertThat(main.post("/events/" + delivery + "/reprocess").status()).isEqualTo(200);
    }

    @Test
    void aPostProcessThatNeverAnswersTimesOutAndBlocksNothing() {
        topic("delta");
        Shop shop = shop("postProcess: {queue: $name, timeout: 5m}");
        String delivery = publishFor(shop, price(1));
        workflowCall();

        advance(Duration.ofMinutes(6));

        assertThat(endStatus(delivery)).isEqualTo("COMPLETE_WITH_ERRORS");
        assertThat(Json.column(event(delivery).path("children"), "status")).containsExactly("ERROR");
        publish(price(2));
        assertThat(shop.service().awaitCalls(2)).hasSize(2);
    }

    @Test
    void aCallThatWasLostAfterTheCommitIsSentByTheSweeper() {
        hub.database()
                .execute(
                        "insert into outbox (account_id, queue, fields, created_at) select id, ?, '{\"DXEventId\":\"7\"}', now() from account where key = 'main'",
                        "account.main." + name);

        advance(Duration.ofSeconds(10));

        assertThat(workflowCall().eventId()).isEqualTo("7");
    }

    @Test
    void aPostProcessMayAnswerWithAllThePropertiesThatItWasSent() {
        topic("delta");
        String delivery = publishFor(shop("postProcess: {queue: $name}"), price(1));
        Map<String, String> echo = Maps.filterKeys(workflowCall().properties(), key -> key.startsWith("DX"));

        assertThat(echo).containsKey("DXSubscriptionName");
        assertThat(jms().notification(delivery, echo).code()).isZero();
        assertThat(status(delivery)).isEqualTo("COMPLETE");
    }

    @Test
    void aTimeoutThatPassesDuringAnOutageLetsTheQueuedAnswersInFirst() {
        topic("delta", "", "preProcess: {queue: $name, timeout: 5m}");
        String answered = publish(price(1));
        String silent = publish(price(2));

        hub.takeDatabaseAway();
        advance(Duration.ofMinutes(6));
        hub.bringDatabaseBack();
        advance(Duration.ofSeconds(1));

        assertThat(jms().complete(answered).code()).isZero();
        advance(Duration.ofMinutes(1));
        assertThat(endStatus(silent)).isEqualTo("ERROR");
    }

    private Reply workflowCall() {
        return jms().receive("account.main." + name);
    }
}
