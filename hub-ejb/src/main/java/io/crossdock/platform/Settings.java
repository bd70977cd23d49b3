package io.crossdock.platform;

import java.util.Optional;

/** The hub's settings: a system property, or else the environment variable of the same name. */
public final class Settings {
    private Settings() {}

    public static Optional<String> find(String name) {
        return Optional.ofNullable(System.getProperty(name, System.getenv(name)))
                .filter(value -> !value.isBlank());
    }

    public static String required(String name) {
        return find(name).orElseThrow(() -> new IllegalStateException("The setting " + name + " is missing"));
    }
}
