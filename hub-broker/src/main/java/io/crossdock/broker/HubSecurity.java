package io.crossdock.broker;

import java.security.Principal;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Set;
import javax.security.auth.Subject;
import org.apache.activemq.artemis.core.security.CheckType;
import org.apache.activemq.artemis.core.security.Role;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.spi.core.protocol.RemotingConnection;
import org.apache.activemq.artemis.spi.core.security.ActiveMQSecurityManager5;
import org.apache.activemq.artemis.spi.core.security.jaas.UserPrincipal;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The broker's security manager. It admits the hub's own user, and clients by account key and API key. */
public final class HubSecurity implements ActiveMQSecurityManager5 {
    private static final Logger LOG = LoggerFactory.getLogger(HubSecurity.class);

    private final BrokerUser hub;
    private final ApiKeys keys;
    private volatile @Nullable QueueRights rights;

    /** For an external broker, which has the same settings in its environment as the hub. */
    public HubSecurity() {
        this(
                new BrokerUser(setting("HUB_BROKER_USER"), setting("HUB_BROKER_PASSWORD")),
                new Database(setting("HUB_DB_URL"), setting("HUB_DB_USER"), setting("HUB_DB_PASSWORD")));
    }

    public HubSecurity(BrokerUser hub, Database database) {
        this.hub = hub;
        this.keys = new ApiKeys(database);
    }

    /** Until {@link SenderPlugin} calls this, clients may do nothing: without it they could forge a sender. */
    Revocations guard(ActiveMQServer server) {
        rights = new QueueRights(
                name -> Optional.ofNullable(server.locateQueue(name)).map(queue -> String.valueOf(queue.getUser())));
        return new Revocations(keys, server);
    }

    private boolean isHub(String validatedUser) {
        return hub.name().equals(validatedUser);
    }

    @Override
    public @Nullable Subject authenticate(
            @Nullable String user,
            @Nullable String password,
            @Nullable RemotingConnection connection,
            @Nullable String securityDomain) {
        if (user == null || password == null) {
            return null;
        }
        if (isHub(user)) {
            return hub.hasPassword(password) ? subject(new UserPrincipal(user)) : null;
        }
        try {
            return keys.find(password)
                    .filter(key -> key.account().equals(user))
                    .map(key -> subject(new UserPrincipal(key.getName()), key))
                    .orElse(null);
        } catch (SQLException e) {
            LOG.warn("A log-in is refused because the database cannot confirm its key: {}", e.getMessage());
            return null;
        }
    }

    @Override
    public boolean authorize(Subject subject, Set<Role> roles, CheckType action, String target) {
        QueueRights current = rights;
        for (Principal principal : subject.getPrincipals()) {
            if (principal instanceof ApiKey key) {
                return current != null && current.allow(key, action, target);
            }
        }
        return isHub(getUserFromSubject(subject));
    }

    @Override
    public boolean validateUser(String user, String password) {
        return authenticate(user, password, null, null) != null;
    }

    /** Artemis calls {@link #authorize} instead, which knows the address. */
    @Override
    public boolean validateUserAndRole(String user, String password, Set<Role> roles, CheckType action) {
        return false;
    }

    private static Subject subject(Principal... principals) {
        return new Subject(true, Set.of(principals), Set.of(), Set.of());
    }

    private static String setting(String name) {
        return Optional.ofNullable(System.getProperty(name, System.getenv(name)))
                .filter(value -> !value.isEmpty())
                .orElseThrow(() -> new IllegalStateException(name + " is not set"));
    }
}
