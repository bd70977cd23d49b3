package io.crossdock.adapter;

import jakarta.resource.spi.BootstrapContext;
import jakarta.resource.spi.ResourceAdapterInternalException;
import java.net.URI;
import java.util.regex.Pattern;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyConnectorFactory;
import org.apache.activemq.artemis.ra.ActiveMQResourceAdapter;

/** Artemis's adapter, reading its own settings so that one archive suits every application server. */
public class BrokerAdapter extends ActiveMQResourceAdapter {
    private static final long serialVersionUID = 1L;

    private static final Pattern BROKER_URL = Pattern.compile("tcp://(\\[[0-9a-fA-F:]+]|[A-Za-z0-9.-]+):\\d{1,5}");

    /** Each session of a message bean holds a thread while it waits for its commit, and there are about 200. */
    private static final int CLIENT_THREADS = 256;

    @Override
    public void start(BootstrapContext context) throws ResourceAdapterInternalException {
        String url = setting("HUB_BROKER_URL");
        if (!BROKER_URL.matcher(url).matches()) {
            throw new ResourceAdapterInternalException("HUB_BROKER_URL must have the form tcp://HOST:PORT");
        }
        URI broker = URI.create(url);
        setConnectorClassName(NettyConnectorFactory.class.getName());
        setConnectionParameters("host=" + broker.getHost() + ";port=" + broker.getPort());
        setUserName(setting("HUB_BROKER_USER"));
        setPassword(setting("HUB_BROKER_PASSWORD"));
        setReconnectAttempts(-1);
        setSetupAttempts(-1);
        setSetupInterval(1_000L);
        // The hub commits and then acknowledges, so there are no XA transactions to join or recover.
        setUseAutoRecovery(false);
        setIgnoreJTA(true);
        ActiveMQClient.setGlobalThreadPoolProperties(
                CLIENT_THREADS,
                ActiveMQClient.DEFAULT_SCHEDULED_THREAD_POOL_MAX_SIZE,
                ActiveMQClient.DEFAULT_FLOW_CONTROL_THREAD_POOL_MAX_SIZE);
        super.start(context);
    }

    private static String setting(String name) throws ResourceAdapterInternalException {
        String value = System.getProperty(name, System.getenv(name));
        if (value == null || value.isEmpty()) {
            throw new ResourceAdapterInternalException(name + " is not set");
        }
        return value;
    }
}
