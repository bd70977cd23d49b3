package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.broker.Database;
import io.crossdock.server.DataFolder;
import io.crossdock.server.EmbeddedBroker;
import io.crossdock.server.EmbeddedPostgres;
import io.crossdock.server.Ports;
import io.crossdock.testing.Api;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Patience;
import io.crossdock.testing.Sql;
import io.crossdock.testing.WebService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The EAR itself on a full server, with an external database and broker. */
class PayaraServerIT {
    private static final String ADMIN_KEY = Api.unique("payara-server-");

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @Test
    void theEarTakesANotificationToItsSubscribers() throws Exception {
        DataFolder data = DataFolder.at(folder.resolve("data"));
        int jmsPort = Ports.free();
        try (EmbeddedPostgres postgres = EmbeddedPostgres.start(data)) {
            Database database = postgres.database("hub");
            try (EmbeddedBroker broker = EmbeddedBroker.start(
                            data, new InetSocketAddress(InetAddress.getLoopbackAddress(), jmsPort), database);
                    PayaraServer payara = new PayaraServer(folder, settings(data, database, broker))) {
                payara.asadmin("start-domain");
                payara.asadmin("deploy", "--name=hub-rar", built("hub-rar/target/hub-rar.rar"));
                payara.asadmin("deploy", "--name=hub", built("hub-ear/target/hub.ear"));
                Api main = new Api(payara.url(), jmsPort, "main", ADMIN_KEY);
                Patience.await("the hub is ready").until(main::isHubReady);

                assertDelivers(main, new Sql(postgres.database("target")));

                if (OS.LINUX.isCurrentOs()) {
                    assertThat(Listeners.of(payara.pid()))
                            .hasSize(2)
                            .allMatch(listener -> listener.getAddress().isLoopbackAddress());
                }
            }
        }
    }

    private static void assertDelivers(Api main, Sql target) {
        target.execute("create table stock (sku text primary key, stock bigint)");
        try (WebService shop = new WebService();
                Jms client = Jms.core(main)) {
            main.put("/variables/password", Map.of("value", target.password(), "protected", true))
                    .ok();
            main.apply(Definitions.STOCK.replace("$name", "stock") + """
                    connections:
                      shop: {type: http, url: "%s"}
                      table: {type: jdbc, url: "%s", user: target, password: "${variables.password}"}
                    subscriptions:
                      shop:
                        application: stock
                        topic: stock
                        connection: shop
                        plans: [{table: item, request: {method: POST, path: /items}}]
                      table: {application: stock, topic: stock, connection: table, plans: [{table: item, into: stock}]}
                    """.formatted(shop.url(), target.url()));
            String event = main.start("stock", Definitions.ONE_ROW);

            assertThat(client.complete(event).code()).isZero();

            assertThat(main.ended(main.child(event, "shop")).path("status").asText())
                    .isEqualTo("COMPLETE");
            assertThat(shop.records()).containsExactly(Json.parse("{\"sku\": \"K1\", \"stock\": 5}"));
            main.ended(main.child(event, "table"));
            assertThat(target.rows("select * from stock")).containsExactly(List.of("K1", "5"));
        }
    }

    private static Map<String, String> settings(DataFolder data, Database database, EmbeddedBroker broker)
            throws IOException {
        return Map.of(
                "HUB_DB_URL", database.url(),
                "HUB_DB_USER", database.user(),
                "HUB_DB_PASSWORD", database.password(),
                "HUB_BROKER_URL", broker.url(),
                "HUB_BROKER_USER", broker.user().name(),
                "HUB_BROKER_PASSWORD", broker.user().password(),
                "HUB_SECRET_KEY", data.secrets().encryptionKey(),
                "HUB_ADMIN_KEY", ADMIN_KEY,
                "HUB_FILES", data.files().toString(),
                "REDGATE_DISABLE_TELEMETRY", "true");
    }

    private static String built(String path) {
        return Launcher.HOME.resolve(path).toString();
    }
}
