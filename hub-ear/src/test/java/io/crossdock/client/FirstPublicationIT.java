package io.crossdock.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Api;
import io.crossdock.testing.Cli;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FirstPublicationIT extends HubIT {
    private static final Path EXAMPLE = Launcher.HOME.resolve("examples/first-publication");

    @Test
    void theExamplesCommandsDeliverItsFile() throws IOException {
        Api fresh = newAccount();

        List<String> printed = Files.readAllLines(EXAMPLE.resolve("README.md")).stream()
                .filter(line -> line.startsWith("./hub "))
                .map(line -> Cli.of(fresh)
                        .ok(line.substring("./hub ".length()).split(" ", -1))
                        .out())
                .toList();

        assertThat(printed).hasSize(4);
        assertThat(printed.get(0)).containsPattern("topics +products +CREATED");
        assertThat(printed.get(1)).contains("stored=4").containsPattern("shop-products +COMPLETE");
        assertThat(printed.get(2)).containsPattern("PUBLICATION +COMPLETE +products +erp-products");
        assertThat(printed.get(3)).isEqualToNormalizingNewlines(Files.readString(EXAMPLE.resolve("products.csv")));
        assertThat(hub.files().resolve(fresh.account()).resolve("outbox/products.json"))
                .content(UTF_8)
                .contains("\"00103\"", "Crème brûlée torch", "34.90");
    }
}
