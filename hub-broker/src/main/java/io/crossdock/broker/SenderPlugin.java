package io.crossdock.broker;

import java.util.UUID;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.ServerSession;
import org.apache.activemq.artemis.core.server.plugin.ActiveMQServerPlugin;
import org.apache.activemq.artemis.core.transaction.Transaction;
import org.apache.activemq.artemis.utils.CompositeAddress;
import org.jspecify.annotations.Nullable;

/** Stamps each client's message with the key that sent it, and checks those that are for the hub. */
public final class SenderPlugin implements ActiveMQServerPlugin {
    private static final SimpleString SENDER = SimpleString.of("hubSender");

    /** The same at each redelivery. A STOMP or AMQP message need not have an id of its own. */
    private static final SimpleString MESSAGE_ID = SimpleString.of("hubMessageId");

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
        if (isForHub(message, session)) {
            Inboxes.requireDeliverable(message);
        }
    }

    private static boolean isForHub(Message message, ServerSession session) {
        String address =
                message.getAddress() != null ? message.getAddress() : String.valueOf(session.getDefaultAddress());
        return Inboxes.NAMES.contains(CompositeAddress.extractAddressName(address));
    }
}
