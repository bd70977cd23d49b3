package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.ABSENT;
import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.json;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.load;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static io.crossdock.connectors.Fixtures.tenant;
import static io.crossdock.connectors.http.TestService.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.Connection;
import io.crossdock.connectors.DeadPort;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fixtures;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Subscriber;
import io.crossdock.connectors.Target;
import io.crossdock.connectors.TargetContract;
import io.crossdock.connectors.http.TestService.Request;
import io.crossdock.connectors.http.client.HttpSettings;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.records.Row;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpTargetTest extends TargetContract<HttpSettings> {
    private static final Row MUG = row("K1", "Mug", "1");

    private final TestService service = new TestService();

    @AfterEach
    void stop() {
        service.close();
    }

    @Override
    protected Target<HttpSettings> target() {
        return service.connector;
    }

    @Override
    protected HttpSettings settings() {
        return TestService.settings(service.url() + "/api/?v=2", "'headers': {'Authorization': 'Bearer s3cret-token'}");
    }

    @Override
    protected HttpSettings brokenSettings() throws IOException {
        return TestService.settings("http://127.0.0.1:" + DeadPort.number(), "");
    }

    @Override
    protected List<List<String>> received() {
        Set<String> keys = new HashSet<>();
        return service.requests.stream()
                .filter(request ->
                        request.header("Crossdock-Table") != null && keys.add(request.header("Idempotency-Key")))
                .flatMap(request -> Json.read(request.body(), JsonNode.class).valueStream())
                .map(record -> record.valueStream()
                        .map(value -> value.isNull() ? null : value.asText())
                        .toList())
                .toList();
    }

    private static Plan batchesOf(int size) {
        return Fixtures.plan("'request': {'method': 'put', 'path': '/items?dry=no', 'batchSize': " + size + "}");
    }

    private void deliverTo(String url, Reach reach) {
        target().deliver(TestService.settings(url, ""), reach, subscriber.delivery(1, plan, MUG));
    }

    @Test
    void aRequestCarriesItsRecordsAndSaysWhereTheyComeFrom() {
        subscriber.attributes = json("{'note': 'Crème 🍮\\r\\nX-Evil: 1\u007f'}");

        deliver(subscriber.delivery(1, batchesOf(2), row("K1", ABSENT, "1.10"), row("K2", null, "2"), MUG));

        Request first = service.requests.get(0);
        assertThat(first.method() + " " + first.url()).isEqualTo("PUT /api/items?v=2&dry=no");
        assertThat(first.body())
                .isEqualTo("[{\"sku\":\"K1\",\"price\":1.10},{\"sku\":\"K2\",\"title\":null,\"price\":2}]");
        assertThat(Stream.of("Position", "Event", "Topic", "Table").map(name -> first.header("Crossdock-" + name)))
                .containsExactly("7", "e1", "products", "item");
        assertThat(first.header("Authorization")).isEqualTo("Bearer s3cret-token");
        assertThat(first.header("Crossdock-Attributes")).matches("[ -~]+");
        assertThat(json(first.header("Crossdock-Attributes"))).isEqualTo(subscriber.attributes);
        assertThat(service.requests).hasSize(2).extracting(Request::clientPort).containsOnly(first.clientPort());
    }

    @Test
    void attributesTooLongForAHeaderAreSaidToBeLeftOut() {
        subscriber.attributes = json("{'note': '" + "x".repeat(5_000) + "'}");

        deliver(subscriber.delivery(1, plan, MUG));

        assertThat(service.requests.get(0).header("Crossdock-Attributes")).isNull();
        assertThat(service.requests.get(0).header("Crossdock-Attributes-Omitted"))
                .isNotNull();
    }

    @Test
    void noTwoBatchesShareAnIdempotencyKey() {
        List<Row> same = List.of(Row.of(1, "K1", "Mug", "1"), Row.of(2, "K1", "Mug", "1"));
        Delivery.Load twice = load(batchesOf(1), ITEM, same);
        Plan another =
                Fixtures.plan("'name': 'b', 'request': {'method': 'put', 'path': '/items?dry=no', 'batchSize': 1}");

        deliver(subscriber.delivery(1, twice, load(another, ITEM, same)));
        deliver(subscriber.delivery(2, twice));
        deliver(subscriber.delivery(2, batchesOf(2), MUG, MUG));
        deliver(new Subscriber().delivery(1, twice));

        assertThat(service.requests)
                .hasSize(9)
                .map(request -> request.header("Idempotency-Key"))
                .doesNotHaveDuplicates();
    }

    @Test
    void aSignalGoesAsACloudEvent() {
        subscriber.attributes = json("{'batch': 42}");

        deliver(subscriber.signal(1, batchesOf(1)));

        Request request = service.requests.get(0);
        assertThat(request.url()).startsWith("/api/items");
        assertThat(request.header("Content-Type")).isEqualTo("application/cloudevents+json");
        assertThat(json(request.body())).isEqualTo(json("""
                {'specversion': '1.0', 'type': 'io.crossdock.publication.ready', 'id': '%s-1', 'source': '/topics/products',
                 'topic': 'products', 'position': '7', 'event': 'e1', 'datacontenttype': 'application/json',
                 'data': {'batch': 42}}""".formatted(subscriber.id)));
    }

    @ParameterizedTest
    @ValueSource(ints = {302, 307, 401, 403, 404, 405, 408, 429, 500, 503})
    void aStatusThatIsNotAboutRecordsFailsTheAttemptAtOnceWithTheStartOfTheReply(int status) {
        service.answer = exchange -> {
            exchange.getResponseHeaders().set("Location", "/elsewhere");
            reply(exchange, status, "Token\0s3cret-token\nhas expired" + ".".repeat(5_000));
        };

        assertThatThrownBy(() -> deliver(subscriber.delivery(1, batchesOf(1), MUG, MUG)))
                .hasMessageContaining("answered with " + status + ": Token *** has expired")
                .satisfies(failure -> assertThat(failure.getMessage()).hasSizeLessThan(700));
        assertThat(service.requests).hasSize(1);
    }

    @Test
    void cookiesAreNotSentBack() {
        service.answer = exchange -> {
            exchange.getResponseHeaders().set("Set-Cookie", "user=acme");
            reply(exchange, 204, "");
        };

        deliver(subscriber.delivery(1, batchesOf(1), MUG, MUG));

        assertThat(service.requests.get(1).header("Cookie")).isNull();
    }

    @Test
    void anEndlessReplyIsCutOff() {
        service.answer = exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[8_192]);
            }
        };

        assertThat(deliver(1, load(plan, ITEM, List.of(MUG))).results()).containsExactly("K1 INSERTED");
    }

    @Test
    void aReplyThatDripsTimesOut() {
        service.answer = exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(' ');
                exchange.getResponseBody().flush();
                LockSupport.parkNanos(20_000_000);
            }
        };
        HttpSettings impatient = TestService.settings(service.url(), "'timeout': '300ms'");

        assertThatThrownBy(() -> target().deliver(impatient, MAIN, subscriber.delivery(1, plan, MUG)))
                .hasMessageEndingWith("timed out after 300ms");
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "https"})
    void aServiceThatStopsReadingTimesOut(String scheme) throws IOException {
        try (ServerSocket deaf = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            HttpSettings impatient =
                    TestService.settings(scheme + "://127.0.0.1:" + deaf.getLocalPort(), "'timeout': '300ms'");
            Delivery large = subscriber.delivery(1, plan, row("K1", "x".repeat(16 << 20), "1"));

            assertThatThrownBy(() -> target().deliver(impatient, MAIN, large))
                    .hasMessageEndingWith("timed out after 300ms");
        }
    }

    @Test
    void anAccountReachesOnlyAnAllowedAddressEvenIfAConnectionIsPooled() {
        String byName = "http://localhost:" + service.port();
        deliverTo(byName, tenant("127.0.0.1:" + service.port()));

        assertThatThrownBy(() -> deliverTo(byName, tenant("localhost"))).hasMessageContaining("not allowed to reach");
        assertThatThrownBy(() -> deliverTo(service.url(), tenant("127.0.0.1:1")))
                .hasMessageContaining("not allowed to reach");
        assertThat(service.requests)
                .singleElement()
                .matches(request -> request.header("Host").startsWith("localhost:"));
    }

    @Test
    void theProxySettingsOfTheJvmAreIgnored() throws IOException {
        String port = String.valueOf(DeadPort.number());
        Map<String, String> proxies = Map.of(
                "http.proxyHost",
                "127.0.0.1",
                "http.proxyPort",
                port,
                "http.nonProxyHosts",
                "",
                "socksProxyHost",
                "127.0.0.1",
                "socksProxyPort",
                port,
                "socksNonProxyHosts",
                "");
        proxies.forEach(System::setProperty);
        try {
            assertThat(deliver(1, load(plan, ITEM, List.of(MUG))).results()).containsExactly("K1 INSERTED");
        } finally {
            proxies.keySet().forEach(System::clearProperty);
        }
    }

    @Test
    void aWebhookIsPostedUnderTheSameGuard() {
        Webhooks webhooks = new Webhooks(service.services);
        JsonNode settings = json("{'url': '" + service.url() + "/alerts'}");

        webhooks.post(new Connection("http", settings, MAIN), "{\"alert\":\"é\"}");

        assertThatThrownBy(() -> webhooks.post(new Connection("http", settings, tenant()), "{}"))
                .hasMessageContaining("not allowed to reach");
        assertThat(service.requests)
                .map(request -> request.url() + request.body())
                .containsExactly("/alerts{\"alert\":\"é\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'url': 'https://shop:hunter2@shop.example'}                    | url: must not hold a user or a password
            {'url': 'https://shop.example?password=hunter2'}                | url: must not hold a user or a password
            {'url': 'file:///tmp/items'}                                    | url: must be like
            {'url': 'http://shop.example:99999'}                            | url: must be like
            {'url': 'http://shop.example', 'headers': {'Host': 'hunter2'}}  | headers.Host: is set by the hub
            {'url': 'http://shop.example', 'headers': {'A': 'hunter2\\n'}}  | headers.A: must be one line
            """)
    void badSettingsAreRefusedWithoutRepeatingThem(String settings, String problem) {
        assertThat(problems(found -> target().check(Documents.bind(json(settings), HttpSettings.class), MAIN, found)))
                .singleElement()
                .asString()
                .startsWith(problem)
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"//other.example/items", "https://other.example", "/a b", "/items/{colour}"})
    void aBadRequestIsRefusedWhenSaved(String path) {
        Plan bad = Fixtures.plan("'request': {'method': 'HEAD', 'path': '" + path + "', 'batchSize': 0}");

        assertThat(problems(found -> target().check(layout(bad), found))).hasSize(3);
    }
}
