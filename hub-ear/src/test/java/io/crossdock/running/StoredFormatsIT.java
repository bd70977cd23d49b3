package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.WebService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Restores and starts a hub that each format version wrote. */
class StoredFormatsIT {
    @TempDir
    Path data;

    static List<Path> versions() throws IOException {
        try (Stream<Path> folders = Files.list(Launcher.HOME.resolve("hub-ear/src/test/stored-formats"))) {
            return folders.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    void whatAVersionStoredOpensWholeAndGoesOn(Path version) throws IOException {
        JsonNode keys = Json.parse(Files.readString(version.resolve("keys.json")));
        Program.Ended restore =
                Program.hub("restore", version.resolve("backup.zip").toString(), "--data", data.toString());
        assertThat(restore.status()).as(restore.output()).isZero();

        try (Launcher hub = new Launcher(data).start();
                WebService shop = new WebService()) {
            StoredSample.verify(
                    new Api(hub.url(), hub.jmsPort(), "main", keys.path("main").asText()),
                    new Api(
                            hub.url(),
                            hub.jmsPort(),
                            keys.path("account").asText(),
                            keys.path("key").asText()),
                    shop);
        }
    }
}
