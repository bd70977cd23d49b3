package io.crossdock.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.platform.Texts;
import jakarta.jms.BytesMessage;
import jakarta.jms.Destination;
import jakarta.jms.JMSException;
import jakarta.jms.MapMessage;
import jakarta.jms.Message;
import jakarta.jms.ObjectMessage;
import jakarta.jms.Queue;
import jakarta.jms.StreamMessage;
import jakarta.jms.TextMessage;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A client's message, decoded.
 *
 * @param fields its properties and map entries, by name in any letter case
 * @param defect why its body was not read
 */
public record Incoming(
        @Nullable String id,
        Map<String, String> fields,
        Body body,
        @Nullable Rejection defect,
        @Nullable ReplyTo replyTo) {
    /** Set by the broker's plugin, over anything that the client put there. */
    private static final String SENDER = "hubSender";

    private static final String BROKER_ID = "hubMessageId";
    private static final int MAX_BODY_BYTES = 64 << 20;

    /** {@code text} tells that the client sent characters, which are held here as UTF-8. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    public record Body(byte[] bytes, boolean text) {
        static final Body NONE = new Body(new byte[0], false);
    }

    record ReplyTo(String queue, @Nullable String correlationId, int deliveryMode) {}

    /** Unlike a client's own message id, this one is never used twice. */
    public @Nullable String brokerId() {
        return fields.get(BROKER_ID);
    }

    static Optional<Long> senderOf(Message message) throws JMSException {
        return Optional.ofNullable(message.getStringProperty(SENDER)).flatMap(Texts::asId);
    }

    static Incoming decode(Message message) throws JMSException {
        Map<String, String> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (var names = message.getPropertyNames(); names.hasMoreElements(); ) {
            String name = names.nextElement().toString();
            put(fields, name, message.getObjectProperty(name));
        }
        String id = message.getJMSMessageID() == null ? fields.get(BROKER_ID) : message.getJMSMessageID();
        try {
            return new Incoming(id, fields, readBody(message, fields), null, replyTo(message));
        } catch (Rejection defect) {
            return new Incoming(id, fields, Body.NONE, defect, replyTo(message));
        }
    }

    private static Body readBody(Message message, Map<String, String> fields) throws JMSException {
        if (message instanceof ObjectMessage || message instanceof StreamMessage) {
            throw new Rejection(
                    ErrorCode.MALFORMED,
                    "Send a text, bytes or map message; the hub does not read object or stream messages");
        }
        if (message instanceof MapMessage map) {
            for (var names = map.getMapNames(); names.hasMoreElements(); ) {
                String name = names.nextElement().toString();
                put(fields, name, map.getObject(name));
            }
        } else if (message instanceof TextMessage text && text.getText() != null) {
            checkSize(text.getText().length());
            return new Body(text.getText().getBytes(UTF_8), true);
        } else if (message instanceof BytesMessage bytes) {
            checkSize(bytes.getBodyLength());
            byte[] body = new byte[(int) bytes.getBodyLength()];
            bytes.readBytes(body);
            return new Body(body, false);
        }
        return Body.NONE;
    }

    private static void checkSize(long size) {
        if (size > MAX_BODY_BYTES) {
            throw new Rejection(
                    ErrorCode.TOO_LARGE, "A message's body is limited to 64 MiB; compress it, or upload it over REST");
        }
    }

    private static void put(Map<String, String> fields, String name, @Nullable Object value) {
        if (value != null) {
            fields.put(name, value instanceof byte[] bytes ? new String(bytes, UTF_8) : value.toString());
        }
    }

    private static @Nullable ReplyTo replyTo(Message message) throws JMSException {
        Destination destination = message.getJMSReplyTo();
        if (destination == null) {
            return null;
        }
        String queue = destination instanceof Queue named ? named.getQueueName() : destination.toString();
        String correlation =
                message.getJMSCorrelationID() == null ? message.getJMSMessageID() : message.getJMSCorrelationID();
        return new ReplyTo(queue, correlation, message.getJMSDeliveryMode());
    }
}
