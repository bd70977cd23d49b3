package io.crossdock.messaging;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Settings;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSProducer;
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
        producer.send(context.createQueue(queue), fields.toString());
    }

    static String queuePrefix(String account) {
        return "account." + account + ".";
    }
}
