package io.crossdock.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import jakarta.jms.ConnectionFactory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.qpid.jms.JmsConnectionFactory;
import org.junit.jupiter.api.Test;

class JavaClientIT extends ClientIT {
    private final HubClient client = closedAfterTest(new HubClient(main.url(), main.key()));

    @Test
    void partsReachAConsumerWhoPullsReadsAndAcknowledges() throws IOException {
        Event opened = client.start(
                name, PublishOptions.NONE.withAttributes(Json.object().put("run", "a&b é")));
        Part first = client.upload(opened, 1, Data.of(Files.writeString(folder.resolve("1.csv"), csv("01,Pan,1"))));
        client.upload(
                opened, 2, Data.of(new ByteArrayInputStream(csv("02,Pot,2").getBytes(UTF_8)), Format.CSV));
        assertThat(client.pull(name)).isEmpty();
        client.complete(opened);

        Event pulled = client.pull(name).orElseThrow();
        try (InputStream records = client.read(pulled, Format.CSV)) {
            assertThat(records).hasContent(csv("01,Pan,1", "02,Pot,2"));
        }
        client.acknowledge(pulled);

        Event published = client.event(opened.id());
        assertThat(first.records()).isEqualTo(1);
        assertThat(pulled.attributes().path("run").asText()).isEqualTo("a&b é");
        assertThat(pulled.deadline()).isAfter(pulled.createdAt());
        assertThat(published.counts()).containsEntry("stored", 2L);
        assertThat(published.children()).extracting(Event::status).containsExactly(Status.COMPLETE);
    }

    @Test
    void aRepeatWithTheSameKeyGivesTheSameEvent() {
        Data data = Data.of(csv("01,Pan,1"), Format.CSV);
        PublishOptions once = PublishOptions.NONE.withIdempotencyKey("run 1");

        assertThat(client.publish(name, data, once).id())
                .isEqualTo(client.publish(name, data, once).id())
                .isNotEqualTo(client.publish(name, data).id());
    }

    @Test
    void aFailureKeepsItsMessageAndTriggersNobody() {
        Event opened = client.start(name);

        client.fail(opened, "The export stopped");

        Event failed = client.event(opened.id());
        assertThat(failed.status()).isEqualTo(Status.ERROR);
        assertThat(failed.history()).extracting(Event.Step::message).contains("The export stopped");
        assertThat(failed.children()).isEmpty();
    }

    @Test
    void aRefusalCarriesTheProblemDocument() {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> client.publish(name, Data.of(csv("01,Pan,many"), Format.CSV)))
                .extracting(RefusedException::problem)
                .satisfies(problem -> {
                    assertThat(problem.status()).isEqualTo(422);
                    assertThat(problem.document().path("field").asText()).isEqualTo("stock");
                    assertThat(main.status(problem.eventId().orElseThrow())).isEqualTo("ERROR");
                });
    }

    @Test
    void aRefusalIsHeardWhileALargeFileIsStillBeingSent() {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> client.publish("missing", Data.of(new byte[30_000_000], "text/csv")))
                .satisfies(refusal -> assertThat(refusal.problem().status()).isEqualTo(404));
    }

    @Test
    void aConsumerWhoseLeaseHasPassedOnCannotAcknowledge() {
        publish(name, csv("01,Pan,1"));
        Event slow = client.pull(name).orElseThrow();
        advance(Duration.between(hub.now(), slow.deadline()).plusMinutes(1));
        Event again = await("it is offered again")
                .until(() -> client.pull(name), Optional::isPresent)
                .orElseThrow();

        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> client.acknowledge(slow))
                .satisfies(refusal -> assertThat(refusal.problem().errorCode()).isEqualTo(6));
        client.acknowledge(again);
        assertThat(main.status(slow.id())).isEqualTo("COMPLETE");
    }

    @Test
    void notificationsGoOverCoreAndAmqp() {
        for (ConnectionFactory factory : List.<ConnectionFactory>of(
                closedAfterTest(new ActiveMQConnectionFactory("tcp://127.0.0.1:" + hub.jmsPort())),
                new JmsConnectionFactory("amqp://127.0.0.1:" + hub.jmsPort()))) {
            Notifier jms = new JmsNotifier(factory, main.account(), main.key());
            String miscounted = start(name, csv("01,Pan,1"));

            assertThat(client.event(jms.send(Notification.ofPublication(name))).children())
                    .hasSize(1);
            assertThatExceptionOfType(RefusedException.class)
                    .isThrownBy(() -> jms.send(Notification.ofEvent(miscounted).withRowCount(2)))
                    .satisfies(
                            refusal -> assertThat(refusal.problem().errorCode()).isEqualTo(7));
            assertThat(main.status(miscounted)).isEqualTo("ERROR");
            assertThatExceptionOfType(RefusedException.class)
                    .isThrownBy(() ->
                            new JmsNotifier(factory, main.account(), "wrong").send(Notification.ofPublication(name)));
        }
    }
}
