package io.crossdock.messaging;

import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.activemq.artemis.core.config.impl.ConfigurationImpl;
import org.apache.activemq.artemis.core.server.embedded.EmbeddedActiveMQ;
import org.apache.activemq.artemis.core.settings.impl.AddressSettings;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** An Artemis in this JVM, and the hub's connection to it. */
public final class TestBroker {
    /** @param persistent as its sender asked */
    public record Received(Map<String, String> properties, String body, boolean persistent) {}

    public final Broker broker = new Broker();

    private final EmbeddedActiveMQ server = new EmbeddedActiveMQ();
    private final ActiveMQConnectionFactory factory = new ActiveMQConnectionFactory("vm://0");

    public TestBroker() throws Exception {
        System.setProperty("HUB_BROKER_USER", "hub");
        System.setProperty("HUB_BROKER_PASSWORD", "unchecked");
        broker.factory = factory;
        server.setConfiguration(new ConfigurationImpl()
                        .setPersistenceEnabled(false)
                        .setSecurityEnabled(false)
                        .setJMXManagementEnabled(false)
                        .addAddressSetting("#", new AddressSettings().setAutoDeleteQueues(false))
                        .addAcceptorConfiguration("vm", "vm://0"))
                .start();
    }

    /** Takes all that is on a queue. */
    public List<Received> drain(String queue) throws JMSException {
        List<Received> all = new ArrayList<>();
        try (JMSContext context = factory.createContext();
                JMSConsumer consumer = context.createConsumer(context.createQueue(queue))) {
            for (Message message = consumer.receiveNoWait(); message != null; message = consumer.receiveNoWait()) {
                Map<String, String> properties = new HashMap<>();
                for (Iterator<?> names = message.getPropertyNames().asIterator(); names.hasNext(); ) {
                    String name = (String) names.next();
                    properties.put(name, String.valueOf(message.getObjectProperty(name)));
                }
                all.add(new Received(
                        properties,
                        message.getBody(String.class),
                        message.getJMSDeliveryMode() == DeliveryMode.PERSISTENT));
            }
        }
        return all;
    }

    public void stop() throws Exception {
        factory.close();
        server.stop();
    }
}
