package io.crossdock.messaging;

import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.Message;

/** Says that a definition may have work. */
record WakeUp(Worker.Kind kind, long accountId, long definitionId) {
    /** The broker keeps one waiting wake-up for each value of this property. */
    private static final String DEFINITION = "subscription";

    private static final String KIND = "kind";
    private static final String ACCOUNT = "account";

    static WakeUp of(Message message) throws JMSException {
        return new WakeUp(
                Worker.Kind.valueOf(message.getStringProperty(KIND)),
                message.getLongProperty(ACCOUNT),
                message.getLongProperty(DEFINITION));
    }

    void sendIn(JMSContext context) {
        context.createProducer()
                .setDeliveryMode(DeliveryMode.NON_PERSISTENT)
                .setProperty(KIND, kind.name())
                .setProperty(ACCOUNT, accountId)
                .setProperty(DEFINITION, Long.toString(definitionId))
                .send(context.createQueue(WakeUps.QUEUE), context.createMessage());
    }
}
