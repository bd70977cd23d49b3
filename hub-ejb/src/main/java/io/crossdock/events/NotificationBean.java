package io.crossdock.events;

import io.crossdock.messaging.Broker;
import io.crossdock.messaging.Inbox;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/**
 * Takes {@code hub.notifications}. The many sessions are what fills a group commit, and acknowledging lazily is safe
 * because a repeat is harmless.
 */
@MessageDriven(
        activationConfig = {
            @ActivationConfigProperty(propertyName = "resourceAdapter", propertyValue = Broker.ADAPTER),
            @ActivationConfigProperty(propertyName = "destination", propertyValue = NotificationBean.QUEUE),
            @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue"),
            @ActivationConfigProperty(propertyName = "useJNDI", propertyValue = "false"),
            @ActivationConfigProperty(propertyName = "singleConnection", propertyValue = "true"),
            @ActivationConfigProperty(propertyName = "acknowledgeMode", propertyValue = "Dups-ok-acknowledge"),
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "128"),
            @ActivationConfigProperty(propertyName = "MaxPoolSize", propertyValue = "128"),
            @ActivationConfigProperty(propertyName = "consumerWindowSize", propertyValue = "8192")
        })
@TransactionManagement(TransactionManagementType.BEAN)
public class NotificationBean implements MessageListener {
    static final String QUEUE = "hub.notifications";

    @Inject
    Inbox inbox;

    @Inject
    NotificationMessages messages;

    @Override
    public void onMessage(Message message) {
        inbox.receive(message, messages);
    }
}
