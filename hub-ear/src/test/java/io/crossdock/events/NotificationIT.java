package io.crossdock.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Json;
import io.crossdock.testing.Messenger;
import io.crossdock.testing.Protocol;
import io.crossdock.testing.Reply;
import io.crossdock.testing.StockIT;
import jakarta.jms.JMSException;
import jakarta.jms.MapMessage;
import jakarta.jms.Message;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class NotificationIT extends StockIT {
    private static final String QUEUE = "hub.notifications";

    private Shop first;
    private Shop second;
    private String id;

    @BeforeEach
    void openAPublication() {
        topic("delta");
        first = shop("when: manual");
        second = shop("when: manual");
        id = start(name, price(1));
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void successCompletesTheEventAndCreatesOneChildForEachSubscriptionHoweverOftenItIsSent(Protocol protocol) {
        Messenger client = connect(protocol, main);

        for (int i = 0; i < 3; i++) {
            assertThat(client.complete(id).json())
                    .hasToString(json("{'DXEventId':'" + id + "','DXErrorCode':0,'DXErrorMessage':''}"));
        }

        assertThat(Json.column(event(id).path("history"), "status")).containsExactly("PROCESSING", "COMPLETE");
        assertThat(subscribers()).containsExactly(first.name(), second.name());
    }

    @Test
    void repeatsThatArriveTogetherCreateNoSecondChild() {
        Jms jms = jms();
        for (int i = 0; i < 200; i++) {
            Message message =
                    jms.context().createTextMessage(json("{'DXEventId':" + id + ",'DXNotifySubscribers':true}"));
            jms.context()
                    .createProducer()
                    .setJMSReplyTo(jms.replyQueue())
                    .send(jms.context().createQueue(QUEUE), message);
        }

        assertThat(Stream.generate(jms::reply).limit(200).map(Reply::code).toList())
                .containsOnly(0);
        assertThat(subscribers()).hasSize(2);
    }

    @Test
    void fieldsComeAsMapEntriesInAnyLetterCaseAndTheReplyIsCorrelated() throws JMSException {
        Jms jms = jms();
        MapMessage message = jms.context().createMapMessage();
        message.setLong("dxeventid", Long.parseLong(id));
        message.setString("DXNOTIFYSUBSCRIBERS", "tRUE");
        message.setString("dxStatusName", "completed");
        message.setJMSCorrelationID("run-7");

        Reply reply = jms.request(QUEUE, message);

        assertThat(reply.correlationId()).isEqualTo("run-7");
        assertThat(subscribers()).hasSize(2);
    }

    @Test
    void falseOnlySetsTheStatusUntilTrueFollows() {
        assertThat(jms().notification(id, Map.of("DXNotifySubscribers", "False"))
                        .code())
                .isZero();
        assertThat(status(id)).isEqualTo("COMPLETE");
        assertThat(subscribers()).isEmpty();
        assertThat(state()).isEqualTo("[]");

        assertThat(jms().complete(id).code()).isZero();
        assertThat(subscribers()).hasSize(2);
    }

    @Test
    void anErrorTriggersNobodyKeepsItsMessageAndCannotBeContradicted() {
        Map<String, String> error = Map.of("DXStatusName", "Error", "DXErrorMessage", "Source table is locked");

        assertThat(jms().notification(id, error).code()).isZero();
        assertThat(jms().notification(id, error).code()).isZero();
        assertThat(jms().complete(id).code()).isEqualTo(5);

        assertThat(status(id)).isEqualTo("ERROR");
        assertThat(messages(id)).containsOnlyOnce("Source table is locked");
        assertThat(subscribers()).isEmpty();
    }

    @Test
    void aLateErrorDoesNotUndoACompletion() {
        jms().complete(id);

        assertThat(jms().notification(id, Map.of("DXStatusName", "Error")).code())
                .isEqualTo(5);
        assertThat(status(id)).isEqualTo("COMPLETE");
    }

    @Test
    void aWorkflowsErrorCodeWithoutAStatusIsAnError() {
        jms().notification(id, Map.of("DXErrorCode", "17", "DXErrorMessage", "No disk"));

        assertThat(status(id)).isEqualTo("ERROR");
        assertThat(messages(id)).contains("Code 17: No disk");
    }

    @ParameterizedTest
    @CsvSource({
        "DXStatusName, Nonsense, 4",
        "DXStatusName, Pending, 4",
        "DXRowCount, 2, 7",
        "DXNotifySubscribers, maybe, 1",
        "DXAttributes, [1], 1",
        "DXStatus, Error, 1"
    })
    void aNotificationThatCannotBeCarriedOutSetsItsEventToErrorUnlessToldNotTo(String field, String value, int code) {
        assertThat(jms().notification(id, Map.of(field, value, "DXErrorOnFailure", "False"))
                        .code())
                .isEqualTo(code);
        assertThat(status(id)).isEqualTo("PROCESSING");

        assertThat(jms().notification(id, Map.of(field, value)).code()).isEqualTo(code);
        assertThat(status(id)).isEqualTo("ERROR");
    }

    @Test
    void anAccountsOwnStatusBehavesAsABuiltInOne() {
        apply("statuses: {$name-Checked: {behavesAs: processing}, $name-Approved: {behavesAs: complete}}");

        jms().notification(id, Map.of("DXStatusName", name + "-checked"));
        assertThat(event(id).path("statusName").asText()).isEqualTo(name + "-Checked");
        assertThat(subscribers()).isEmpty();

        jms().notification(id, Map.of("DXStatusName", name + "-approved"));
        publish(price(2));
        assertThat(status(id)).isEqualTo("COMPLETE");
        assertThat(subscribers()).hasSize(2);
        assertThat(Json.column(
                        main.get("/events?status=" + name + "-Approved").ok().path("items"), "id"))
                .containsExactly(id);
    }

    @Test
    void restTakesTheSameFieldsAndGivesTheSameReply() {
        String path = "/events/" + id + "/notification";

        assertThat(main.post(path, Map.of("DXNotifySubscribers", true))
                        .ok()
                        .path("DXErrorCode")
                        .asInt(-1))
                .isZero();
        assertThat(main.post(path, Map.of("DXNotifySubscribers", true, "DXStatusName", "Error"))
                        .expect(409)
                        .path("DXErrorCode")
                        .asInt())
                .isEqualTo(5);
        assertThat(subscribers()).hasSize(2);
    }

    @Test
    void aMalformedMessageIsAnsweredAndKeptForItsOwnAccountAndBlocksNothing() {
        Api other = newAccount();
        Jms jms = jms(other);

        assertThat(jms.request(QUEUE, Map.of(), "{not json").code()).isEqualTo(1);
        assertThat(jms.request(QUEUE, jms.context().createObjectMessage("never read"))
                        .code())
                .isEqualTo(1);
        assertThat(jms.publish("nowhere", "sku\nonly-copy\n").code()).isEqualTo(2);

        JsonNode letters = other.get("/dead-letters").ok().path("items");
        assertThat(Json.column(letters, "code")).containsExactly("2", "1", "1");
        String newest = "/dead-letters/" + letters.at("/0/id").asText();
        assertThat(other.get(newest + "/body").text()).isEqualTo("sku\nonly-copy\n");
        assertThat(main.get(newest + "/body").status()).isEqualTo(404);
        assertThat(other.delete(newest).status()).isEqualTo(204);
        assertThat(jms().complete(id).code()).isZero();
    }

    @Test
    void theBrokerRefusesANotificationPastItsSize() {
        assertThatThrownBy(() -> jms().send(QUEUE, Map.of(), "x".repeat(2 << 20)))
                .hasMessageContaining("1 MiB");
    }

    @Test
    void healthyNotificationsWaitOutADatabaseOutage() {
        Jms jms = jms();
        assertThat(jms.complete(start(name)).code()).isZero();
        long deadLetters = hub.database().number("select count(*) from dead_letter");

        hub.takeDatabaseAway();
        jms.send(QUEUE, Map.of("DXEventId", id, "DXNotifySubscribers", "True"), "");
        assertThat(main.isHubReady()).isFalse();
        assertThat(main.get("/events").status()).isEqualTo(503);
        hub.bringDatabaseBack();

        assertThat(jms.reply().code()).isZero();
        assertThat(subscribers()).hasSize(2);
        assertThat(hub.database().number("select count(*) from dead_letter")).isEqualTo(deadLetters);
    }

    @Test
    void aFanOutThatFailsLeavesTheEventAsItWas() {
        hub.database()
                .execute("alter table event add constraint " + name + " check (parent_id is distinct from " + id
                        + ") not valid");
        try {
            assertThat(jms().complete(id).code()).isEqualTo(99);
        } finally {
            hub.database().execute("alter table event drop constraint " + name);
        }

        assertThat(status(id)).isEqualTo("PROCESSING");
        assertThat(jms().complete(id).code()).isZero();
        assertThat(event(id).path("position").asInt()).isEqualTo(1);
    }

    private List<String> subscribers() {
        return Json.column(event(id).path("children"), "subscription");
    }
}
