package io.crossdock.broker;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQIllegalStateException;
import org.apache.activemq.artemis.api.core.ICoreMessage;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.core.client.impl.ClientConsumerImpl;
import org.apache.activemq.artemis.core.server.LargeServerMessage;
import org.apache.activemq.artemis.utils.collections.TypedProperties;

/** The queues on which the hub hears from clients, and what may enter them. */
final class Inboxes {
    static final Set<String> NAMES = Set.of("hub.notifications", "hub.publications");

    /** A message is read into memory. This leaves room for the hub's 64 MiB of text, which Core sends as UTF-16. */
    private static final long MAX_BYTES = 130L << 20;

    /** The hub reads 128 of these at once. */
    private static final long MAX_NOTIFICATION_BYTES = 1L << 20;

    /** Artemis's client acts on these before the bean sees the message. */
    private static final List<SimpleString> CLIENT_INSTRUCTIONS =
            List.of(Message.HDR_LARGE_COMPRESSED, ClientConsumerImpl.FORCED_DELIVERY_MESSAGE);

    private Inboxes() {}

    /** Refuses a message that would never reach the bean, and so could block its queue for every account. */
    static void requireDeliverable(Message message) throws ActiveMQException {
        Optional<String> defect = defectOf(message);
        if (defect.isEmpty()) {
            return;
        }
        ActiveMQException refusal = new ActiveMQIllegalStateException("The hub takes no message " + defect.get());
        if (message instanceof LargeServerMessage large) {
            try {
                large.deleteFile();
            } catch (Exception e) {
                refusal.addSuppressed(e);
            }
        }
        throw refusal;
    }

    private static Optional<String> defectOf(Message message) {
        long limit = "hub.notifications".equals(message.getAddress()) ? MAX_NOTIFICATION_BYTES : MAX_BYTES;
        if (message.getWholeMessageSize() > limit) {
            return Optional.of("of more than " + (limit >> 20) + " MiB on this queue");
        }
        try {
            ICoreMessage delivered = message.toCore();
            decodeBody(delivered);
            return CLIENT_INSTRUCTIONS.stream()
                    .filter(delivered::containsProperty)
                    .findFirst()
                    .map(instruction -> "with the property " + instruction);
        } catch (RuntimeException e) {
            return Optional.of("that has no JMS form: " + e);
        }
    }

    /** As the resource adapter will, before it calls the bean. */
    private static void decodeBody(ICoreMessage message) {
        if (message.getType() == Message.TEXT_TYPE) {
            message.getReadOnlyBodyBuffer().readNullableSimpleString();
        } else if (message.getType() == Message.MAP_TYPE) {
            new TypedProperties().decode(message.getReadOnlyBodyBuffer().byteBuf());
        }
    }
}
