package io.crossdock.broker;

import java.security.Principal;
import java.util.Optional;
import org.apache.activemq.artemis.core.server.ServerSession;
import org.apache.commons.lang3.StringUtils;

/** A valid API key. The broker knows it by its id, in decimal. */
record ApiKey(long id, String account, String role) implements Principal {
    /** The key that opened a session. The hub's own sessions, and the broker's, have none. */
    static Optional<Long> idOf(ServerSession session) {
        return Optional.ofNullable(session.getValidatedUser())
                .filter(StringUtils::isNumeric)
                .map(Long::valueOf);
    }

    @Override
    public String getName() {
        return Long.toString(id);
    }

    boolean isViewer() {
        return role.equals("VIEWER");
    }
}
