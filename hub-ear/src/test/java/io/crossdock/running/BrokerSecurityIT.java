package io.crossdock.running;

import static io.crossdock.testing.Messenger.NOTIFICATIONS;
import static io.crossdock.testing.Messenger.PUBLICATIONS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Messenger;
import io.crossdock.testing.Protocol;
import io.crossdock.testing.Reply;
import io.crossdock.testing.Stomp;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.ObjectMessage;
import jakarta.jms.Queue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.activemq.artemis.jms.client.ActiveMQMessage;
import org.apache.activemq.artemis.jms.client.ActiveMQTextMessage;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BrokerSecurityIT extends HubIT {
    private static final String LARGE = "x".repeat(500_000);

    @ParameterizedTest
    @EnumSource
    void theBrokerOverwritesAForgedSenderOnSmallAndLargeMessages(Protocol protocol) {
        Api account = newAccount();
        Messenger client = connect(protocol, account);
        Jms reader = jms(account);

        for (String body : List.of("small", LARGE)) {
            client.send(queueOf(account), Map.of("hubSender", keyId(main), "hubMessageId", "forged"), body);

            Reply stamped = reader.receive(queueOf(account));
            assertThat(stamped.property("hubSender")).isEqualTo(keyId(account));
            assertThat(stamped.property("hubMessageId")).hasSize(36);
            assertThat(stamped.body().length()).isEqualTo(body.length());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aForgedSenderCannotNotifyAnotherAccountsEventWhileItsOwnerCan(Protocol protocol) {
        apply(Definitions.STOCK);
        String event = start(name, Definitions.ONE_ROW);
        Map<String, String> forged = Map.of("hubSender", keyId(main), "JMSXUserID", keyId(main));

        assertThat(connect(protocol, newAccount()).notification(event, forged).code())
                .isPositive();
        assertThat(main.status(event)).isEqualTo("PROCESSING");
        assertThat(connect(protocol, main).complete(event).code()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aLargeMessageReachesTheHubWithItsSender(Protocol protocol) {
        apply(Definitions.STOCK);
        String csv = IntStream.range(0, 30_000).mapToObj(i -> "K" + i + ",1\n").collect(joining("", "sku,stock\n", ""));

        Reply reply = connect(protocol, main).publish(name, csv);

        assertThat(reply.code()).as(reply.message()).isZero();
        assertThat(event(reply.eventId()).at("/counts/stored").asInt()).isEqualTo(30_000);
    }

    @ParameterizedTest
    @EnumSource
    void aLogInNeedsAKeyOfTheNamedAccount(Protocol protocol) {
        for (Api wrong :
                List.of(logIn("main", "wrong"), logIn("main", newAccount().key()), logIn("@hub", main.key()))) {
            assertThatThrownBy(() -> connect(protocol, wrong))
                    .hasStackTraceContaining(
                            protocol == Protocol.CORE
                                    ? "Unable to validate user"
                                    : protocol == Protocol.AMQP ? "authenticat" : "Security Error");
        }
    }

    @ParameterizedTest
    @EnumSource
    void anAccountSendsToNoQueueButItsOwnAndTheHubsTwo(Protocol protocol) {
        Api account = newAccount();
        jms().send(queueOf(main), Map.of(), "main's own");

        for (String queue : List.of(queueOf(main), "account.main.new", "hub.work")) {
            Messenger client = connect(protocol, account);
            assertDenied(queue, () -> client.send(queue, Map.of(), "intruder"));
        }
    }

    @Test
    void anAccountCannotManageTheBroker() {
        Map<String, String> query = Map.of("_AMQ_ResourceName", "broker", "_AMQ_Attribute", "queueNames");

        assertDenied("Core", () -> jms().send("activemq.management", query, "[]"));
        assertDenied("STOMP", () -> stomp(main).send("activemq.management", query, "[]"));
    }

    @Test
    void aCoreTextMessageWithoutABodyIsRefused() {
        Jms client = jms();
        ActiveMQMessage bodiless = (ActiveMQMessage) client.context().createMessage();
        bodiless.getCoreMessage().setType(ActiveMQTextMessage.TYPE);

        assertThatThrownBy(() -> client.send(PUBLICATIONS, bodiless)).hasMessageContaining("no JMS form");
    }

    @Test
    void anAccountNeitherConsumesNorBrowsesWhatIsNotItsOwn() throws JMSException {
        Api account = newAccount();
        Jms owner = jms();
        owner.send(queueOf(main), Map.of(), "main's own");
        List<String> foreign =
                List.of(queueOf(main), owner.replyQueue().getQueueName(), NOTIFICATIONS, PUBLICATIONS, "hub.work");

        for (JMSContext client : List.of(jms(account).context(), amqp(account).context())) {
            for (String queueName : foreign) {
                Queue queue = client.createQueue(queueName);
                assertDenied(queueName, () -> client.createConsumer(queue));
                assertDenied(
                        queueName,
                        () -> client.createBrowser(queue).getEnumeration().hasMoreElements());
            }
        }
        for (String queueName : foreign) {
            assertDenied(queueName, () -> stomp(account).subscribe(queueName));
        }
        assertThat(owner.receive(queueOf(main)).body()).isEqualTo("main's own");
    }

    @Test
    void noWildcardOrSecondQueueReachesPastAnAccount() {
        Api account = newAccount();
        for (String destination : List.of(
                "#",
                "account.#",
                "account.*." + name,
                "account." + account.account() + "x." + name,
                queueOf(account) + "::" + queueOf(main),
                NOTIFICATIONS + "::" + queueOf(account),
                "activemq.notifications")) {
            Stomp client = stomp(account);
            assertDenied(destination, () -> client.subscribe(destination));
        }
    }

    @Test
    void aViewerUsesOnlyTheQueuesThatItCreated() {
        Api viewer = newKey("viewer");
        jms().send(queueOf(main), Map.of(), "for a workflow");
        Jms client = jms(viewer);

        assertDenied("consuming", () -> client.receive(queueOf(main)));
        assertDenied("sending", () -> client.send(queueOf(main), Map.of(), "forged"));
        client.send(queueOf(main) + ".viewer", Map.of(), "its own");
        assertThat(client.receive(queueOf(main) + ".viewer").body()).isEqualTo("its own");
    }

    @Test
    void aRevokedKeyLosesItsOpenConnectionsAndCannotLogIn() {
        Api key = newKey("operator");
        Stomp listening = stomp(key);
        List<Messenger> senders = List.of(jms(key), amqp(key));

        main.delete("/api-keys/" + key.keyName()).expect(204);

        assertThatThrownBy(listening::reply).hasMessageMatching("(?s).*(revoked|closed the connection).*");
        assertThat(senders)
                .allSatisfy(sender -> assertThatThrownBy(() -> sender.send(queueOf(main), Map.of(), "late")));
        assertThatThrownBy(() -> jms(key)).hasMessageContaining("Unable to validate user");
    }

    @Test
    void aKeyThatWasSeenKeepsWorkingWhileTheDatabaseIsAway() {
        apply(Definitions.STOCK);
        String event = start(name, Definitions.ONE_ROW);
        Api unseen = newKey("operator");
        jms().close();

        hub.takeDatabaseAway();
        assertThatThrownBy(() -> jms(unseen)).hasMessageContaining("Unable to validate user");
        Jms client = jms();
        client.send(NOTIFICATIONS, Map.of("DXEventId", event, "DXNotifySubscribers", "True"), "");
        hub.bringDatabaseBack();

        assertThat(client.reply().code()).isZero();
        assertThat(main.status(event)).isEqualTo("COMPLETE");
    }

    @Test
    void anExpiredOrSeeminglyDuplicateNotificationStillArrives() {
        Stomp client = stomp(main);
        Map<String, String> fields = Map.of("expires", "1", "_AMQ_DUPL_ID", name);

        assertThat(client.notification("0", fields).code()).isPositive();
        assertThat(client.notification("0", fields).code()).isPositive();
    }

    @Test
    void anAmqpMessageWithNoJmsFormIsRefusedAndBlocksNobody() throws JMSException {
        Jms client = amqp(main);
        ObjectMessage nested = client.context().createObjectMessage();
        nested.setBooleanProperty("JMS_AMQP_TYPED_ENCODING", true);
        nested.setObject(new ArrayList<>(List.of(List.of("a list in a list"))));

        assertThatThrownBy(() -> client.send(PUBLICATIONS, nested)).hasMessageContaining("no JMS form");

        apply(Definitions.STOCK);
        assertThat(client.publish(name, Definitions.ONE_ROW).code()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aMessageThatClaimsToBeCompressedIsRefusedAndBlocksNobody(Protocol protocol) {
        Messenger client = connect(protocol, main);
        Map<String, String> claim = Map.of("_AMQ_LARGE_COMPRESSED", "true");

        assertThatThrownBy(() -> client.send(PUBLICATIONS, claim, "plain"))
                .message()
                .containsAnyOf("takes no message", "STOMP ERROR");

        apply(Definitions.STOCK);
        assertThat(jms().publish(name, Definitions.ONE_ROW).code()).isZero();
    }

    private String queueOf(Api api) {
        return "account." + api.account() + "." + name;
    }

    private Api logIn(String user, String password) {
        return new Api(hub.url(), hub.jmsPort(), user, password);
    }

    private String keyId(Api api) {
        return hub.database().text("select id from api_key where hash = sha256(convert_to(?, 'UTF8'))", api.key());
    }

    private static void assertDenied(String what, ThrowingCallable attempt) {
        assertThatThrownBy(attempt, what)
                .as(what)
                .message()
                .containsAnyOf("permission", "not authorized", "STOMP ERROR");
    }
}
