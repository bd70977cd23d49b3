package io.crossdock.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;

/** The hub's own log-in to the broker, which has every right. */
public record BrokerUser(String name, String password) {
    public static final String DEFAULT_NAME = "@hub";

    public BrokerUser {
        if (name.matches("[a-z0-9][a-z0-9_-]*")) {
            throw new IllegalArgumentException(
                    "HUB_BROKER_USER must not look like an account's key; use a name such as " + DEFAULT_NAME);
        }
    }

    boolean hasPassword(String given) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), password.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return name;
    }
}
