package io.crossdock.server;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the launcher finds what it runs: beside itself in the distribution, or else where the build leaves it. */
final class Installation {
    private Installation() {}

    static Path launcher() {
        return Path.of(URI.create(Installation.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }

    static Path libraries() {
        return launcher().resolveSibling("lib");
    }

    static Path rar() {
        return find("hub-rar.rar", "hub-rar/target/hub-rar.rar");
    }

    static Path war() {
        return find("hub-web.war", "hub-web/target/hub-web.war");
    }

    static Path example(String path) {
        return find("../examples", "examples").resolve(path);
    }

    private static Path find(String distributed, String built) {
        boolean isDistribution = Files.exists(launcher().resolveSibling("hub-web.war"));
        return launcher()
                .resolveSibling(isDistribution ? distributed : "../../" + built)
                .normalize();
    }
}
