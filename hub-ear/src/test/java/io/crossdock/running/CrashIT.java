package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.HubIT;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Messenger;
import io.crossdock.testing.Protocol;
import jakarta.jms.JMSContext;
import jakarta.jms.Queue;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrashIT extends HubIT {
    private static final int PUBLICATIONS = 2_000;
    private static final int SUBSCRIPTIONS = 3;

    @Test
    void aKillAmidNotificationsLeavesOneChildPerPublicationAndSubscription() throws SQLException {
        apply(Definitions.STOCK + """
                subscriptions:
                  $name-a: {application: $name, topic: $name, when: pull}
                  $name-b: {application: $name, topic: $name, when: pull}
                  $name-c: {application: $name, topic: $name, when: pull}
                """);
        List<String> events = IntStream.range(0, PUBLICATIONS)
                .parallel()
                .mapToObj(i -> start(name))
                .toList();
        Jms client = jms();

        // However fast the hub is, it cannot finish before the kill while one of the last events is locked.
        try (Connection blocker = hub.database().connect();
                Statement lock = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            lock.execute("select from event where id = " + events.get(PUBLICATIONS - 1) + " for update");
            notifyAll(client, events);
            await("the hub is at work").until(() -> completed() > 0);
            hub.kill();
        }
        assertThat(completed()).isBetween(1L, PUBLICATIONS - 1L);
        hub.restart();

        await("every publication is complete").until(() -> completed() == PUBLICATIONS);
        assertThat(hub.database().rows("""
                        select count(*), count(distinct (c.parent_id, c.definition_id)), count(distinct c.parent_id)
                        from event c join definition t on t.id = c.topic_id
                        where t.name = ? and c.type = 'SUBSCRIPTION'""", name).get(0))
                .map(Integer::valueOf)
                .containsExactly(PUBLICATIONS * SUBSCRIPTIONS, PUBLICATIONS * SUBSCRIPTIONS, PUBLICATIONS);
    }

    @Test
    void whatTheBrokerAcknowledgedOnAnyProtocolSurvivesAKillWithItsSender() {
        apply(Definitions.STOCK);
        List<Messenger> clients = Stream.of(Protocol.values())
                .map(protocol -> connect(protocol, main))
                .toList();
        String large = "sku,stock,ignored\nK1,5," + "x".repeat(300_000) + "\n";

        hub.takeDatabaseAway();
        for (Messenger client : clients) {
            for (String csv : List.of(Definitions.ONE_ROW, large)) {
                client.send(Messenger.PUBLICATIONS, Map.of("DXPublicationName", name, "contentType", "text/csv"), csv);
            }
        }
        hub.kill();
        hub.bringDatabaseBack();
        hub.restart();

        await("every message is published").until(this::completed, count -> count == 2L * clients.size());
    }

    /** One commit, so that the broker has acknowledged them all and nobody sends them again. */
    private static void notifyAll(Jms client, List<String> events) {
        try (JMSContext batch = client.context().createContext(JMSContext.SESSION_TRANSACTED)) {
            Queue notifications = batch.createQueue(Messenger.NOTIFICATIONS);
            for (String event : events) {
                batch.createProducer()
                        .setProperty("DXEventId", event)
                        .setProperty("DXNotifySubscribers", "True")
                        .send(notifications, "");
            }
            batch.commit();
        }
    }

    private long completed() {
        return hub.database().number("""
                select count(*) from event e join definition t on t.id = e.topic_id
                where t.name = ? and e.type = 'PUBLICATION' and e.status = 'COMPLETE'""", name);
    }
}
