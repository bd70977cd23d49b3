package io.crossdock.messaging;

import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSProducer;
import java.util.Collection;

/** Tells some node that a definition has work. A wake-up may be lost or repeated; the database says what is to do. */
@ApplicationScoped
public class WakeUps {
    public static final String QUEUE = "hub.work";

    /** The broker keeps one waiting wake-up for each value of this property. */
    static final String DEFINITION = "subscription";

    static final String KIND = "kind";
    static final String ACCOUNT = "account";

    @Inject
    Broker broker;

    @Inject
    Transactions transactions;

    /** Sends after the commit, if a transaction is open. */
    public void send(Worker.Kind kind, long accountId, Collection<Long> definitionIds) {
        if (definitionIds.isEmpty()) {
            return;
        }
        transactions.afterCommit(() -> broker.use(context -> {
            var queue = context.createQueue(QUEUE);
            JMSProducer producer = context.createProducer()
                    .setDeliveryMode(DeliveryMode.NON_PERSISTENT)
                    .setProperty(KIND, kind.name())
                    .setProperty(ACCOUNT, accountId);
            definitionIds.forEach(
                    id -> producer.setProperty(DEFINITION, id.toString()).send(queue, context.createMessage()));
        }));
    }
}
