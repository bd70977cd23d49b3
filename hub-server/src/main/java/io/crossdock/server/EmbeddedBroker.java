package io.crossdock.server;

import io.crossdock.broker.BrokerUser;
import io.crossdock.broker.Database;
import io.crossdock.broker.HubSecurity;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.apache.activemq.artemis.api.core.TransportConfiguration;
import org.apache.activemq.artemis.core.config.FileDeploymentManager;
import org.apache.activemq.artemis.core.config.impl.FileConfiguration;
import org.apache.activemq.artemis.core.remoting.impl.netty.TransportConstants;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.impl.ActiveMQServerImpl;
import org.apache.activemq.artemis.spi.core.remoting.Acceptor;

/** A persistent Artemis in this process, configured by {@code config/broker.xml}. */
public final class EmbeddedBroker implements AutoCloseable {
    private final ActiveMQServer server;
    private final InetSocketAddress address;
    private final BrokerUser user;

    private EmbeddedBroker(ActiveMQServer server, InetSocketAddress address, BrokerUser user) {
        this.server = server;
        this.address = address;
        this.user = user;
    }

    /** Starts a broker that checks clients' API keys in the given database. */
    public static EmbeddedBroker start(DataFolder data, InetSocketAddress address, Database keys) throws Exception {
        FileConfiguration configuration = new FileConfiguration();
        new FileDeploymentManager(Config.url("broker.xml").toString())
                .addDeployable(configuration)
                .readConfiguration();
        configuration.setBrokerInstance(data.broker().toFile());
        // A reload would read the file again, without the address that is set here.
        configuration.setConfigurationFileRefreshPeriod(-1);
        for (TransportConfiguration acceptor : configuration.getAcceptorConfigurations()) {
            acceptor.getParams()
                    .put(TransportConstants.HOST_PROP_NAME, address.getAddress().getHostAddress());
            acceptor.getParams().put(TransportConstants.PORT_PROP_NAME, address.getPort());
        }
        BrokerUser user = new BrokerUser(BrokerUser.DEFAULT_NAME, data.secrets().password("broker-password"));
        ActiveMQServer server = new ActiveMQServerImpl(configuration, new HubSecurity(user, keys));
        EmbeddedBroker broker = new EmbeddedBroker(server, address, user);
        server.start();
        // Artemis logs a failed start, and returns.
        if (!broker.isListening()) {
            broker.close();
            throw new StartFailure("The broker did not start.");
        }
        return broker;
    }

    public String url() {
        return Addresses.url("tcp", address).toString();
    }

    /** The log-in that has every right. */
    public BrokerUser user() {
        return user;
    }

    public ActiveMQServer server() {
        return server;
    }

    @Override
    public void close() throws IOException {
        try {
            server.stop();
        } catch (Exception e) {
            throw new IOException("The broker did not stop cleanly", e);
        }
    }

    private boolean isListening() {
        return server.isActive()
                && server.getRemotingService().getAcceptors().values().stream().anyMatch(Acceptor::isStarted);
    }
}
