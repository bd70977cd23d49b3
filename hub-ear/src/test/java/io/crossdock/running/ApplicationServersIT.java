package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.broker.Database;
import io.crossdock.server.DataFolder;
import io.crossdock.server.EmbeddedPostgres;
import io.crossdock.server.Ports;
import io.crossdock.testing.Api;
import io.crossdock.testing.Contract;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Messenger;
import io.crossdock.testing.Patience;
import io.crossdock.testing.Protocol;
import io.crossdock.testing.Route;
import io.crossdock.testing.Session;
import io.crossdock.testing.Sql;
import io.crossdock.testing.User;
import io.crossdock.testing.WebService;
import jakarta.jms.JMSSecurityRuntimeException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The EAR itself on full servers, one after the other on the same external database and stock Artemis. */
class ApplicationServersIT {
    private static final String ADMIN_KEY = Api.unique("application-server-");
    private static final int JMS_PORT = Ports.free();

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    static Path folder;

    private static EmbeddedPostgres postgres;
    private static StockArtemis broker;
    private static Map<String, String> settings;

    private final String name = Api.unique("t");

    @BeforeAll
    static void startServices() throws Exception {
        DataFolder data = DataFolder.at(folder.resolve("data"));
        postgres = EmbeddedPostgres.start(data);
        Database database = postgres.database("hub");
        settings = Map.ofEntries(
                Map.entry("HUB_DB_URL", database.url()),
                Map.entry("HUB_DB_USER", database.user()),
                Map.entry("HUB_DB_PASSWORD", database.password()),
                Map.entry("HUB_BROKER_URL", "tcp://127.0.0.1:" + JMS_PORT),
                Map.entry("HUB_BROKER_PORT", Integer.toString(JMS_PORT)),
                Map.entry("HUB_BROKER_USER", "@hub"),
                Map.entry("HUB_BROKER_PASSWORD", data.secrets().password("broker-password")),
                Map.entry("HUB_SECRET_KEY", data.secrets().encryptionKey()),
                Map.entry("HUB_ADMIN_KEY", ADMIN_KEY),
                Map.entry("HUB_FILES", data.files().toString()),
                // These runs are too short for the optimising compiler or the verifier to pay.
                Map.entry(
                        "JAVA_TOOL_OPTIONS",
                        "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote"),
                Map.entry("REDGATE_DISABLE_TELEMETRY", "true"));
        broker = new StockArtemis(folder, settings);
    }

    @AfterAll
    static void stopServices() throws IOException {
        if (broker != null) {
            broker.close();
        }
        postgres.close();
    }

    @Test
    void onPayaraServer() throws Exception {
        try (PayaraServer payara = new PayaraServer(folder, settings)) {
            payara.asadmin("start-domain");
            payara.asadmin(
                    "deploy",
                    "--name=hub-rar",
                    Launcher.HOME.resolve("hub-rar/target/hub-rar.rar").toString());
            payara.asadmin(
                    "deploy",
                    "--name=hub",
                    Launcher.HOME.resolve("hub-ear/target/hub.ear").toString());

            assertWorks(payara.url(), payara.pid());
        }
    }

    @Test
    void onWildFly() throws Exception {
        try (WildFly wildFly = new WildFly(folder, settings)) {
            assertWorks(wildFly.url(), wildFly.pid());
        }
    }

    private void assertWorks(URI url, long pid) throws Exception {
        Api main = new Api(url, JMS_PORT, "main", ADMIN_KEY);
        Patience.await("the hub is ready").until(main::isHubReady);
        assertDelivers(main, new Sql(postgres.database("target")));
        assertBrokerVouches(main);
        assertServesTheRest(main);
        new Sql(postgres.database("hub"))
                .rows(
                        "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'crossdock' and usename = 'hub'");
        Patience.await("the pool has no dead connection left")
                .until(() -> IntStream.range(0, 30)
                        .parallel()
                        .map(i -> main.get("/events?limit=1").status())
                        .allMatch(status -> status == 200));
        if (OS.LINUX.isCurrentOs()) {
            assertThat(Listeners.of(pid))
                    .hasSize(2)
                    .allMatch(listener -> listener.getAddress().isLoopbackAddress());
        }
    }

    private void assertDelivers(Api main, Sql target) {
        target.execute("create table " + name + " (sku text primary key, stock bigint)");
        try (WebService shop = new WebService();
                Jms client = Jms.core(main)) {
            main.put("/variables/password", Map.of("value", target.password(), "protected", true))
                    .ok();
            main.apply((Definitions.STOCK + """
                    connections:
                      $name: {type: http, url: "%s"}
                      table: {type: jdbc, url: "%s", user: target, password: "${variables.password}"}
                    subscriptions:
                      $name-shop: {application: $name, topic: $name, connection: $name, plans: [{table: item, condition: "stock > 0"}]}
                      $name-table: {application: $name, topic: $name, connection: table, plans: [{table: item, into: $name}]}
                    """.formatted(shop.url(), target.url())).replace("$name", name));
            String event = main.start(name, Definitions.ONE_ROW);

            assertThat(client.complete(event).code()).isZero();

            assertThat(main.ended(main.child(event, name + "-shop"))
                            .path("status")
                            .asText())
                    .isEqualTo("COMPLETE");
            assertThat(shop.records()).containsExactly(Json.parse("{\"sku\": \"K1\", \"stock\": 5}"));
            main.ended(main.child(event, name + "-table"));
            assertThat(target.rows("select * from " + name)).containsExactly(List.of("K1", "5"));
        }
    }

    private void assertBrokerVouches(Api main) {
        Api stranger = main.newAccount();
        String event = main.start(name);
        for (Protocol protocol : Protocol.values()) {
            try (Messenger client = protocol.connect(stranger)) {
                assertThat(client.notification(event, Map.of("hubSender", "1", "JMSXUserID", "1"))
                                .code())
                        .as("%s", protocol)
                        .isEqualTo(2);
                assertThatThrownBy(() -> client.send("hub.work", Map.of(), ""))
                        .as("%s", protocol)
                        .isInstanceOf(RuntimeException.class);
            }
        }
        try (Jms client = Jms.core(stranger)) {
            assertThatThrownBy(() -> client.receive(Messenger.NOTIFICATIONS))
                    .isInstanceOf(JMSSecurityRuntimeException.class);
            assertThatThrownBy(() -> client.send("account.main.orders", Map.of(), ""))
                    .isInstanceOf(RuntimeException.class);
        }
        assertThatThrownBy(() -> Jms.core(new Api(main.url(), JMS_PORT, "main", stranger.key())))
                .isInstanceOf(JMSSecurityRuntimeException.class);
        assertThat(main.status(event)).isEqualTo("PROCESSING");
    }

    /** What depends on the server's own libraries and class loading. */
    private void assertServesTheRest(Api main) {
        assertThat(Route.allOf(Contract.document(main.url()))).hasSizeGreaterThan(90);
        new Api(main.url(), JMS_PORT, "main", "wrong").get("/me").expect(401);
        main.newKey("viewer").tryApply("applications: {x: {}}").expect(403);
        assertThat(main.get("/metrics").text()).contains("crossdock_backlog");
        for (String format :
                List.of("application/xml", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")) {
            byte[] file = main.request("GET", "/topics/" + name + "/records")
                    .header("Accept", format)
                    .send()
                    .bytes();
            assertThat(main.request("POST", "/publications/" + name + "/publish")
                            .body(format, file)
                            .send()
                            .expect(201)
                            .at("/counts/stored")
                            .asInt())
                    .isOne();
        }
        assertThat(main.post("/tasks/code-execute-javascript", Map.of("expression", "return 6 * 7"))
                        .ok()
                        .at("/output/result")
                        .asInt())
                .isEqualTo(42);
        main.post("/users", Map.of("name", name, "password", "long enough to do", "role", "admin"))
                .ok();
        Session console = new User(main.url(), "main", name, "long enough to do").logIn();
        assertThat(console.get("/events").text()).contains(name + "-shop");
        assertThat(console.get("/../webjars/htmx.org/2.0.10/dist/htmx.min.js").status())
                .isEqualTo(200);
        assertThat(Contract.takeBreaches()).isEmpty();
    }
}
