package io.crossdock.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.JMSSecurityRuntimeException;
import jakarta.jms.Message;
import jakarta.jms.TemporaryQueue;
import java.time.Duration;
import java.util.UUID;

/**
 * Notifies through the hub's broker, with any JMS provider that speaks Core or AMQP. Each notification has a connection
 * of its own, so threads may share this, and it outlasts a restart of the broker.
 */
public final class JmsNotifier implements Notifier {
    private static final String QUEUE = "hub.notifications";
    private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(2);

    private final ConnectionFactory factory;
    private final String account;
    private final String apiKey;
    private final Duration timeout;

    public JmsNotifier(ConnectionFactory factory, String account, String apiKey) {
        this(factory, account, apiKey, DEFAULT_TIMEOUT);
    }

    /** @param timeout how long to wait for a reply */
    public JmsNotifier(ConnectionFactory factory, String account, String apiKey, Duration timeout) {
        this.factory = factory;
        this.account = account;
        this.apiKey = apiKey;
        this.timeout = timeout;
    }

    @Override
    public String send(Notification notification) {
        ObjectNode reply = Json.object(exchange(notification))
                .orElseThrow(() -> new UnreachableException("The reply is not a JSON object", null));
        if (reply.path("DXErrorCode").asInt(-1) != 0) {
            throw new RefusedException(reply);
        }
        return reply.path("DXEventId").asText();
    }

    private String exchange(Notification notification) {
        String correlation = UUID.randomUUID().toString();
        try (JMSContext context = factory.createContext(account, apiKey)) {
            TemporaryQueue replies = context.createTemporaryQueue();
            Message reply;
            try (JMSConsumer consumer = context.createConsumer(replies, "JMSCorrelationID = '" + correlation + "'")) {
                context.createProducer()
                        .setJMSReplyTo(replies)
                        .setJMSCorrelationID(correlation)
                        .send(context.createQueue(QUEUE), notification.toJson().toString());
                // To JMS, a timeout of zero means for ever.
                reply = consumer.receive(Math.max(1, timeout.toMillis()));
            }
            if (reply == null) {
                throw new UnreachableException(
                        "The hub has not replied in time. The notification is queued, and may yet be carried out",
                        null);
            }
            String body = reply.getBody(String.class);
            // A pooled connection would keep the queue.
            replies.delete();
            return body;
        } catch (JMSSecurityRuntimeException e) {
            throw new RefusedException(
                    Json.object().put("detail", "The broker refused this account or key: " + e.getMessage()));
        } catch (JMSException | JMSRuntimeException e) {
            throw new UnreachableException("Cannot use the hub's broker: " + e.getMessage(), e);
        }
    }
}
