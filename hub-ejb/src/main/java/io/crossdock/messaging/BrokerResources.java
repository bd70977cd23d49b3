package io.crossdock.messaging;

import jakarta.ejb.Singleton;
import jakarta.jms.JMSConnectionFactoryDefinition;

/** Servers look for resource definitions on enterprise beans only. Payara logs in with this user and no other. */
@Singleton
@JMSConnectionFactoryDefinition(
        name = Broker.FACTORY,
        resourceAdapter = Broker.ADAPTER,
        transactional = false,
        user = "${MPCONFIG=HUB_BROKER_USER:}",
        password = "${MPCONFIG=HUB_BROKER_PASSWORD:}",
        // A send must fail while the broker is away, and not hold its caller until it is back.
        properties = "reconnectAttempts=0",
        minPoolSize = 1,
        maxPoolSize = 16)
public class BrokerResources {}
