package io.crossdock.broker;

import java.security.Principal;

/** A valid API key. The broker knows it by its id, in decimal. */
record ApiKey(long id, String account, String role) implements Principal {
    @Override
    public String getName() {
        return Long.toString(id);
    }

    boolean isViewer() {
        return role.equals("VIEWER");
    }
}
