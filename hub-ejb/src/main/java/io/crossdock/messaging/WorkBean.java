package io.crossdock.messaging;

import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Outages;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.inject.Instance;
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
            @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "64"),
            @ActivationConfigProperty(propertyName = "MaxPoolSize", propertyValue = "64"),
            @ActivationConfigProperty(propertyName = "consumerWindowSize", propertyValue = "0")
        })
@TransactionManagement(TransactionManagementType.BEAN)
public class WorkBean implements MessageListener {
    private static final Logger LOG = Logger.getLogger(WorkBean.class.getName());

    @Inject
    Instance<Worker> workers;

    @Inject
    Lifecycle lifecycle;

    @Override
    public void onMessage(Message message) {
        try {
            Worker.Kind kind = Worker.Kind.valueOf(message.getStringProperty(WakeUps.KIND));
            for (Worker worker : workers) {
                if (worker.kind() == kind && lifecycle.isRunning()) {
                    worker.work(message.getLongProperty(WakeUps.ACCOUNT), message.getLongProperty(WakeUps.DEFINITION));
                }
            }
        } catch (JMSException | RuntimeException e) {
            LOG.log(
                    Outages.isOutage(e) ? Level.FINE : Level.WARNING,
                    "Work was cut short; the sweeper will bring it back",
                    e);
        }
    }
}
