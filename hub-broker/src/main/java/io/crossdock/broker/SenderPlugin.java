package io.crossdock.broker;

import java.util.UUID;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQIllegalStateException;
import org.apache.activemq.artemis.api.core.ICoreMessage;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.ServerSession;
import org.apache.activemq.artemis.core.server.plugin.ActiveMQServerPlugin;
import org.apache.activemq.artemis.core.transaction.Transaction;
import org.apache.activemq.artemis.utils.CompositeAddress;
import org.jspecify.annotations.Nullable;

/** Stamps each client's message with the key that sent it, and makes every protocol's message readable as JMS. */
public final class SenderPlugin implements ActiveMQServerPlugin {
    private static final SimpleString SENDER = SimpleString.of("hubSender");

    /** The same at each redelivery. A STOMP or AMQP message need not have an id of its own. */
    private static final SimpleString MESSAGE_ID = SimpleString.of("hubMessageId");

    /** The broker converts an AMQP message in memory. */
    private static final long MAX_AMQP_BYTES = 32L << 20;

    private @Nullable Revocations revocations;

    @Override
    public void registered(ActiveMQServer server) {
        if (!(server.getSecurityManager() instanceof HubSecurity security)) {
            throw new IllegalStateException("The broker's security manager must be " + HubSecurity.class.getName());
        }
        revocations = security.guard(server);
    }

    @Override
    public void unregistered(ActiveMQServer server) {
        if (revocations != null) {
            revocations.stop();
        }
    }

    @Override
    public void beforeSend(
            ServerSession session, @Nullable Transaction tx, Message message, boolean direct, boolean noAutoCreate)
            throws ActiveMQException {
        if (ApiKey.idOf(session).isEmpty()) {
            return;
        }
        message.setBrokerProperty(SENDER, SimpleString.of(session.getValidatedUser()));
        message.setBrokerProperty(MESSAGE_ID, SimpleString.of(UUID.randomUUID().toString()));
        if (!isForHub(message, session)) {
            return;
        }
        if (!(message instanceof ICoreMessage)) {
            requireConvertible(message);
        } else if (session.getRemotingConnection().getProtocolName().equals("STOMP")) {
            applyJmsDefaults(message);
        }
    }

    private static boolean isForHub(Message message, ServerSession session) {
        String address = message.getAddress() != null ? message.getAddress() : session.getDefaultAddress() + "";
        return QueueRights.HUB_INBOXES.contains(CompositeAddress.extractAddressName(address));
    }

    /** A conversion that failed on delivery would take the hub's consumer down, and so block the queue. */
    private static void requireConvertible(Message message) throws ActiveMQException {
        if (message.getWholeMessageSize() > MAX_AMQP_BYTES) {
            throw new ActiveMQIllegalStateException("An AMQP message to the hub may have 32 MiB at most");
        }
        try {
            message.toCore();
        } catch (RuntimeException e) {
            ActiveMQException refusal = new ActiveMQIllegalStateException("The message has no JMS form: " + e);
            refusal.initCause(e);
            throw refusal;
        }
    }

    /** Unless told otherwise, STOMP sends a message that a restart loses, with a reply address that is no queue. */
    private static void applyJmsDefaults(Message message) {
        message.setDurable(true);
        SimpleString replyTo = message.getReplyTo();
        if (replyTo != null && !replyTo.toString().contains("://")) {
            message.setReplyTo(SimpleString.of("queue://" + replyTo));
        }
    }
}
