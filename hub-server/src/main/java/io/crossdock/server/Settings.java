package io.crossdock.server;

import java.util.Optional;

/** The hub's settings: each is a system property, or else the environment variable of the same name. */
final class Settings {
    private Settings() {}

    static Optional<String> get(String name) {
        return Optional.ofNullable(System.getProperty(name, System.getenv(name)))
                .filter(value -> !value.isEmpty());
    }

    static String requiredWith(String other, String name) {
        return get(name).orElseThrow(() -> new StartFailure(other + " is set, so " + name + " must be set too."));
    }

    /** Hands a value to the application and the resource adapter, without a command line that others could read. */
    static void set(String name, String value) {
        System.setProperty(name, value);
    }
}
