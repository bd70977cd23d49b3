package io.crossdock.adapter;

import jakarta.resource.spi.BootstrapContext;
import jakarta.resource.spi.ResourceAdapterInternalException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyConnectorFactory;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.ra.ActiveMQResourceAdapter;
import org.apache.activemq.artemis.ra.ConnectionFactoryProperties;

/** Artemis's adapter, reading its own settings so that one archive suits every application server. */
public class BrokerAdapter extends ActiveMQResourceAdapter {
    private static final long serialVersionUID = 1L;

    private static final String ADDRESS = "tcp://(?:\\[[0-9a-fA-F:]+]|[A-Za-z0-9._-]+):\\d{1,5}";
    private static final Pattern BROKER_URL =
            Pattern.compile("\\(?(" + ADDRESS + "(?:," + ADDRESS + ")*)\\)?(?:\\?([^,]+))?");

    /** Each session of a message bean holds a thread while it waits for its commit, and there are about 200. */
    private static final int CLIENT_THREADS = 256;

    @Override
    public void start(BootstrapContext context) throws ResourceAdapterInternalException {
        Matcher url = BROKER_URL.matcher(setting("HUB_BROKER_URL"));
        if (!url.matches()) {
            throw new ResourceAdapterInternalException(
                    "HUB_BROKER_URL must have the form tcp://HOST:PORT[,tcp://HOST:PORT][?NAME=VALUE&…]");
        }
        String options = url.group(2) == null ? "" : ";" + url.group(2).replace('&', ';');
        List<String> brokers = List.of(url.group(1).split(",", -1));
        setConnectorClassName(
                String.join(",", Collections.nCopies(brokers.size(), NettyConnectorFactory.class.getName())));
        setConnectionParameters(brokers.stream()
                .map(broker -> broker.replaceFirst("tcp://(.+):", "host=$1;port=") + options)
                .collect(Collectors.joining(",")));
        setUseTopologyForLoadBalancing(false);
        setUserName(setting("HUB_BROKER_USER"));
        setPassword(setting("HUB_BROKER_PASSWORD"));
        setReconnectAttempts(-1);
        setSetupAttempts(-1);
        setSetupInterval(1_000L);
        setRetryInterval(250L);
        // A proxy before a backup takes connections and says nothing, and the next broker's turn comes after this.
        setCallTimeout(10_000L);
        // The hub commits and then acknowledges, so there are no XA transactions to join or recover.
        setUseAutoRecovery(false);
        setIgnoreJTA(true);
        ActiveMQClient.setGlobalThreadPoolProperties(
                CLIENT_THREADS,
                ActiveMQClient.DEFAULT_SCHEDULED_THREAD_POOL_MAX_SIZE,
                ActiveMQClient.DEFAULT_FLOW_CONTROL_THREAD_POOL_MAX_SIZE);
        super.start(context);
    }

    /** A connection that would wait for ever for its own broker tries each of the pair in turn. */
    @Override
    public ActiveMQConnectionFactory newConnectionFactory(ConnectionFactoryProperties overrides) {
        ActiveMQConnectionFactory factory = super.newConnectionFactory(overrides);
        if (factory.getReconnectAttempts() < 0 && factory.getStaticConnectors().length > 1) {
            factory.getServerLocator().setReconnectAttempts(1).setFailoverAttempts(-1);
        }
        return factory;
    }

    private static String setting(String name) throws ResourceAdapterInternalException {
        String value = System.getProperty(name, System.getenv(name));
        if (value == null || value.isEmpty()) {
            throw new ResourceAdapterInternalException(name + " is not set");
        }
        return value;
    }
}
