package io.crossdock.server;

import java.net.URI;
import java.nio.file.Path;

/** Where the build leaves what the launcher runs. */
final class Checkout {
    private Checkout() {}

    static Path launcher() {
        return Path.of(URI.create(Checkout.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }

    static Path libraries() {
        return launcher().resolveSibling("lib");
    }

    static Path rar() {
        return launcher().resolveSibling("../../hub-rar/target/hub-rar.rar").normalize();
    }

    static Path example(String path) {
        return launcher().resolveSibling("../../examples").resolve(path).normalize();
    }

    static Path war() {
        return launcher().resolveSibling("../../hub-web/target/hub-web.war").normalize();
    }
}
