package io.crossdock.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.crossdock.testing.Api;
import io.crossdock.testing.Cli;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class SupplierSuggestionsIT extends HubIT {
    private static final String AS_SUPPLIER = "HUB_API_KEY=$ACME_KEY ";

    private final Api distributor = newAccount();
    private final Api supplier = newAccount();

    @Test
    void theExamplesCommandsTakeTheSpreadsheetIntoTheShopsDatabase() throws IOException {
        Sql shop = hub.targetDatabase();
        main.put("/accounts/" + distributor.account() + "/allowed-hosts", Map.of("hosts", List.of("127.0.0.1")))
                .ok();
        Map.of("shop_url", shop.url(), "shop_user", shop.user(), "shop_password", shop.password())
                .forEach((key, value) -> distributor
                        .put("/variables/" + key, Map.of("value", value))
                        .ok());

        List<String> printed = new ArrayList<>();
        for (String line : Files.readAllLines(Launcher.HOME.resolve("examples/supplier-suggestions/README.md"))) {
            if (line.startsWith("./hub ") || line.startsWith(AS_SUPPLIER)) {
                printed.add(run(
                        line.startsWith(AS_SUPPLIER) ? supplier : distributor,
                        line.substring(line.indexOf("./hub ") + "./hub ".length())));
            }
        }

        assertThat(printed).hasSize(9);
        assertThat(printed.get(5)).contains("created=1 updated=0 unchanged=1 suggested=1");
        assertThat(printed.get(8).lines().filter(line -> line.contains("ACKNOWLEDGED")))
                .hasSize(3);
        await("the shop has the accepted changes")
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(shop.column(
                                "select concat_ws(';', ean, title, price, colours) from shop_products order by ean"))
                        .containsExactly(
                                "2000000000015;Kettle, 1.7 l;39.90;black|copper",
                                "2000000000022;Toaster;29.50;cream",
                                "2000000000039;Crème frother;24.95;green"));
    }

    /** With this test's accounts in place of the example's. */
    private String run(Api api, String command) throws IOException {
        UnaryOperator<String> ours =
                text -> text.replace("main:", distributor.account() + ":").replace("acme:", supplier.account() + ":");
        return command.startsWith("apply ")
                ? api.apply(ours.apply(Files.readString(Launcher.HOME.resolve(command.substring("apply ".length())))))
                        .toString()
                : Cli.of(api).ok(ours.apply(command).split(" ", -1)).out();
    }
}
