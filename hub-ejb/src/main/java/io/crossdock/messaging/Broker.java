package io.crossdock.messaging;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Settings;
import io.crossdock.platform.TraceContext;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
import jakarta.jms.JMSRuntimeException;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;

/** The hub's connection for sending. It joins no transaction: the hub commits first, then sends. */
@ApplicationScoped
public class Broker {
    public static final String ADAPTER = "hub-rar";
    static final String FACTORY = "java:app/jms/hub";

    @Resource(lookup = FACTORY)
    ConnectionFactory factory;

    public void use(Consumer<JMSContext> work) {
        try (JMSContext context =
                factory.createContext(Settings.required("HUB_BROKER_USER"), Settings.required("HUB_BROKER_PASSWORD"))) {
            work.accept(context);
        }
    }

    /** Throws unless the broker answers, which a pooled connection alone does not prove. */
    public void ping() throws IOException {
        try {
            use(context -> context.createBrowser(context.createQueue(WakeUps.QUEUE)));
        } catch (JMSRuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** To one of an account's own queues. */
    public interface Sender {
        /**
         * Returns once the broker has the message on its disk.
         *
         * @param id the broker drops a message whose id it has lately seen on this queue
         * @throws IOException if the broker does not take it
         */
        void send(String queueName, String id, Map<String, String> properties, String body) throws IOException;
    }

    public Sender senderFor(String account) {
        return (queueName, id, properties, body) -> {
            try {
                use(context -> {
                    JMSProducer producer = context.createProducer().setProperty("_AMQ_DUPL_ID", id);
                    properties.forEach(producer::setProperty);
                    producer.send(context.createQueue(queuePrefix(account) + queueName), body);
                });
            } catch (JMSRuntimeException e) {
                throw new IOException(e.getMessage(), e);
            }
        };
    }

    /** Sends fields both as properties and as a JSON body, so that any client finds them. */
    static void send(JMSContext context, JMSProducer producer, String queue, JsonNode fields) {
        for (Map.Entry<String, JsonNode> field : fields.properties()) {
            JsonNode value = field.getValue();
            if (value.isInt()) {
                producer.setProperty(field.getKey(), value.intValue());
            } else if (!value.isNull()) {
                producer.setProperty(field.getKey(), value.isTextual() ? value.textValue() : value.toString());
            }
        }
        TraceContext.in(fields.path("DXAttributes")).forEach(producer::setProperty);
        producer.send(context.createQueue(queue), fields.toString());
    }

    static String queuePrefix(String account) {
        return "account." + account + ".";
    }
}
