package io.crossdock.messaging;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Takes wake-ups. No session buffers any, so none waits behind a slow target. */
@MessageDriven(
        activationConfig = {
            @ActivationConfigProperty(propertyName = "resourceAdapter", propertyValue = Broker.ADAPTER),
            @ActivationConfigProperty(propertyName = "destination", propertyValue = WakeUps.QUEUE),
            @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue"),
            @ActivationConfigProperty(propertyName = "useJNDI", propertyValue = "false"),
            @ActivationConfigProperty(propertyName = "singleConnection", propertyValue = "true"),
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = WorkBean.SESSIONS),
            @ActivationConfigProperty(propertyName = "MaxPoolSize", propertyValue = WorkBean.SESSIONS),
            @ActivationConfigProperty(propertyName = "consumerWindowSize", propertyValue = "0")
        })
@TransactionManagement(TransactionManagementType.BEAN)
public class WorkBean implements MessageListener {
    static final String SESSIONS = "64";

    @Inject
    Turns turns;

    @Override
    public void onMessage(Message message) {
        try {
            turns.take(WakeUp.of(message));
        } catch (JMSException e) {
            Logger.getLogger(WorkBean.class.getName()).log(Level.WARNING, "A wake-up cannot be read", e);
        }
    }
}
