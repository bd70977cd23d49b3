package io.crossdock.testing;

import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.Message;
import jakarta.jms.Queue;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.qpid.jms.JmsConnectionFactory;

/** A real JMS client, which takes its replies on a temporary queue. */
public final class Jms implements Messenger {
    private final JMSContext context;
    private final Queue replyQueue;
    private final JMSConsumer replies;

    private Jms(ConnectionFactory factory, Api api) {
        context = factory.createContext(api.account(), api.key());
        replyQueue = context.createTemporaryQueue();
        replies = context.createConsumer(replyQueue);
    }

    public static Jms core(Api api) {
        return new Jms(new ActiveMQConnectionFactory("tcp://127.0.0.1:" + api.jmsPort()), api);
    }

    public static Jms amqp(Api api) {
        return new Jms(new JmsConnectionFactory("amqp://127.0.0.1:" + api.jmsPort()), api);
    }

    /** For other kinds of message, and other queues. */
    public JMSContext context() {
        return context;
    }

    public Queue replyQueue() {
        return replyQueue;
    }

    @Override
    public void send(String queue, Map<String, String> properties, String body) {
        Message message = context.createTextMessage(body);
        properties.forEach((name, value) -> Unchecked.run(() -> message.setStringProperty(name, value)));
        send(queue, message);
    }

    /** Asks for a reply, unless the message names a reply queue already. */
    public void send(String queue, Message message) {
        Unchecked.run(() -> message.setJMSReplyTo(Objects.requireNonNullElse(message.getJMSReplyTo(), replyQueue)));
        context.createProducer().send(context.createQueue(queue), message);
    }

    public Reply request(String queue, Message message) {
        send(queue, message);
        return reply();
    }

    @Override
    public Reply reply() {
        return next(replies);
    }

    /** Waits for the next message on one of the account's queues. */
    public Reply receive(String queue) {
        try (JMSConsumer consumer = context.createConsumer(context.createQueue(queue))) {
            return next(consumer);
        }
    }

    @Override
    public void close() {
        try {
            context.close();
        } catch (JMSRuntimeException e) {
            Logger.getLogger(Jms.class.getName()).log(Level.FINE, "The broker had ended this connection", e);
        }
    }

    private static Reply next(JMSConsumer consumer) {
        Message message = consumer.receive(Patience.ANSWER.toMillis());
        if (message == null) {
            throw new AssertionError("No message arrived");
        }
        return Unchecked.get(() -> read(message));
    }

    private static Reply read(Message message) throws JMSException {
        Map<String, String> properties = new HashMap<>();
        for (Enumeration<?> names = message.getPropertyNames(); names.hasMoreElements(); ) {
            String name = (String) names.nextElement();
            properties.put(name, Objects.toString(message.getObjectProperty(name), ""));
        }
        return new Reply(
                Objects.toString(message.getJMSCorrelationID(), ""),
                properties,
                Objects.toString(message.getBody(String.class), ""));
    }
}
