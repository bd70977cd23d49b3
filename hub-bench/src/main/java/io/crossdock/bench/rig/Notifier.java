package io.crossdock.bench.rig;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
import jakarta.jms.Queue;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** Sends persistent messages without waiting for the broker's disk, so that one does not hold up the next. */
public final class Notifier implements AutoCloseable {
    private final ActiveMQConnectionFactory factory;
    private final JMSContext jms;
    private final JMSProducer producer;
    private final Queue queue;

    Notifier(String brokerUrl, String queueName, String user, String password) {
        factory = new ActiveMQConnectionFactory(brokerUrl);
        factory.setBlockOnDurableSend(false);
        jms = factory.createContext(user, password);
        producer = jms.createProducer();
        queue = jms.createQueue(queueName);
    }

    public void send(String body) {
        producer.send(queue, body);
    }

    @Override
    public void close() {
        jms.close();
        factory.close();
    }
}
