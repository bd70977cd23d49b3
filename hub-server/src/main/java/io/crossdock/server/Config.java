package io.crossdock.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Objects;

/** The files of {@code config/}, which the build packs into the launcher. */
final class Config {
    private Config() {}

    static URL url(String name) {
        return Objects.requireNonNull(Config.class.getResource("config/" + name), name);
    }

    static String text(String name) throws IOException {
        try (InputStream content = url(name).openStream()) {
            return new String(content.readAllBytes(), UTF_8);
        }
    }
}
