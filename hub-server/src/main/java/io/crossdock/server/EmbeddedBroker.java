package io.crossdock.server;

import io.crossdock.broker.BrokerUser;
import io.crossdock.broker.Database;
import io.crossdock.broker.HubSecurity;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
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
    private final Listener listener;
    private final BrokerUser user;

    private EmbeddedBroker(ActiveMQServer server, Listener listener, BrokerUser user) {
        this.server = server;
        this.listener = listener;
        this.user = user;
    }

    /** Starts a broker that checks clients' API keys in the given database. */
    public static EmbeddedBroker start(DataFolder data, InetSocketAddress address, Database keys) throws IOException {
        return start(data, Listener.at(address, Optional.empty()), keys, ownUser(data));
    }

    static BrokerUser ownUser(DataFolder data) throws IOException {
        return new BrokerUser(BrokerUser.DEFAULT_NAME, data.secrets().password("broker-password"));
    }

    /** Waits while another broker holds the folder's journal. */
    static EmbeddedBroker start(DataFolder data, Listener listener, Database keys, BrokerUser user) {
        try {
            EmbeddedBroker broker = new EmbeddedBroker(
                    new ActiveMQServerImpl(configuration(data, listener), new HubSecurity(user, keys)), listener, user);
            broker.server.start();
            // Artemis logs a failed start, and returns.
            if (!broker.isListening()) {
                broker.close();
                throw new IOException("it does not listen");
            }
            return broker;
        } catch (Exception e) {
            throw new StartFailure("The broker did not start: " + e.getMessage(), e);
        }
    }

    private static FileConfiguration configuration(DataFolder data, Listener listener) throws Exception {
        FileConfiguration configuration = new FileConfiguration();
        new FileDeploymentManager(Config.url("broker.xml").toString())
                .addDeployable(configuration)
                .readConfiguration();
        configuration.setBrokerInstance(data.broker().toFile());
        // A reload would read the file again, without the addresses that are set here.
        configuration.setConfigurationFileRefreshPeriod(-1);
        TransportConfiguration clients =
                configuration.getAcceptorConfigurations().iterator().next();
        configuration.clearAcceptorConfigurations().addAcceptorConfiguration(moved(clients, "plain", listener.plain()));
        listener.tls().ifPresent(tls -> {
            TransportConfiguration secure = moved(clients, "tls", listener.address());
            secure.getParams()
                    .putAll(Map.of(
                            TransportConstants.SSL_ENABLED_PROP_NAME,
                            true,
                            TransportConstants.KEYSTORE_PATH_PROP_NAME,
                            tls.keyStore().toString(),
                            TransportConstants.KEYSTORE_TYPE_PROP_NAME,
                            "PKCS12",
                            TransportConstants.KEYSTORE_PASSWORD_PROP_NAME,
                            tls.password()));
            configuration.addAcceptorConfiguration(secure);
        });
        return configuration;
    }

    private static TransportConfiguration moved(
            TransportConfiguration acceptor, String name, InetSocketAddress address) {
        TransportConfiguration copy = new TransportConfiguration(
                acceptor.getFactoryClassName(), new HashMap<>(acceptor.getParams()), name, acceptor.getExtraParams());
        copy.getParams()
                .put(TransportConstants.HOST_PROP_NAME, address.getAddress().getHostAddress());
        copy.getParams().put(TransportConstants.PORT_PROP_NAME, address.getPort());
        return copy;
    }

    /** For a hub on this machine. */
    public String url() {
        return Addresses.url("tcp", listener.plain()).toString();
    }

    String publicUrl() {
        return Addresses.url("tcp", listener.address()) + (listener.tls().isPresent() ? "?sslEnabled=true" : "");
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
                && server.getRemotingService().getAcceptors().values().stream().allMatch(Acceptor::isStarted);
    }
}
