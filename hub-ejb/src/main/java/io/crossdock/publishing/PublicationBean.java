package io.crossdock.publishing;

import io.crossdock.messaging.Broker;
import io.crossdock.messaging.Inbox;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** Takes {@code hub.publications}, one message at a time so that changes are released in the order of their sending. */
@MessageDriven(
        activationConfig = {
            @ActivationConfigProperty(propertyName = "resourceAdapter", propertyValue = Broker.ADAPTER),
            @ActivationConfigProperty(propertyName = "destination", propertyValue = PublicationBean.QUEUE),
            @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue"),
            @ActivationConfigProperty(propertyName = "useJNDI", propertyValue = "false"),
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "1")
        })
@TransactionManagement(TransactionManagementType.BEAN)
public class PublicationBean implements MessageListener {
    static final String QUEUE = "hub.publications";

    @Inject
    Inbox inbox;

    @Inject
    PublicationMessages messages;

    @Override
    public void onMessage(Message message) {
        inbox.receive(message, messages);
    }
}
