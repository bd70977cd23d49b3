package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.json;
import static io.crossdock.connectors.Fixtures.plan;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static io.crossdock.connectors.Fixtures.tenant;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.standardwebhooks.Webhook;
import io.crossdock.connectors.Connection;
import io.crossdock.connectors.Exchange;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.TestChange;
import io.crossdock.connectors.http.TestService.Request;
import io.crossdock.connectors.http.TestService.Response;
import io.crossdock.connectors.http.client.HttpSettings;
import java.net.http.HttpHeaders;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CredentialsTest extends ServiceCase {
    private static final String NEW = secret("a secret that is the new one");
    private static final String OLD = secret("a secret that is the old one");

    private static String secret(String key) {
        return "whsec_" + Base64.getEncoder().encodeToString(key.getBytes(UTF_8));
    }

    private static void verify(String secret, Request request) throws Exception {
        new Webhook(secret).verify(request.body(), HttpHeaders.of(request.headers(), (name, value) -> true));
    }

    private List<String> authorizations() {
        return service.requests.stream()
                .map(request -> request.line() + " " + request.header("Authorization"))
                .toList();
    }

    /** Each token lasts 1,000 seconds. */
    private void oauth2(Function<Request, Response> api) {
        AtomicInteger issued = new AtomicInteger();
        connection = "'oauth2': {'tokenUrl': '" + service.url()
                + "/token', 'clientId': 'hub', 'scope': 'a b'}, 'clientSecret': 'hunter2'";
        answer(request -> request.url().equals("/token")
                ? new Response(200, "{'access_token': 'token-" + issued.incrementAndGet() + "', 'expires_in': 1000}")
                : api.apply(request));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'user': 'hub', 'password': 'hünter2'     | Authorization | Basic aHViOmjDvG50ZXIy
            'token': 'hunter2'                       | Authorization | Bearer hunter2
            'headers': {'X-Api-Key': 'hunter2'}      | X-Api-Key     | hunter2
            """)
    void credentialsAreSentAndNeverShown(String keys, String header, String value) {
        connection = keys;
        answer(request -> new Response(401, "Who is " + request.header(header) + "?"));

        assertThatThrownBy(() -> deliver("", items(1))).hasMessageEndingWith("***?");
        assertThat(service.requests.get(0).header(header)).isEqualTo(value);
        assertThat(subscriber.kept).singleElement().satisfies(kept -> {
            assertThat(kept.replyBody()).endsWith("***?");
            assertThat(kept.requestBody()).contains("K1");
            assertThat(kept.status()).isEqualTo(401);
        });
    }

    @Test
    void aKeptExchangeHidesThePathAndQueryOfTheConnection() {
        answer(500, "");
        HttpSettings hook = TestService.settings(service.url() + "/hooks/hunter2/?key=hunter2", "");

        assertThatThrownBy(() -> service.connector.deliver(
                        hook,
                        MAIN,
                        subscriber.delivery(1, plan("'request': {'path': '/items?v=2'}"), row("K1", "Mug", "1"))))
                .hasMessageNotContaining("hunter2");
        assertThat(subscriber.kept).map(Exchange::request).containsExactly("POST " + service.url() + "/…/items?v=2");
    }

    @Test
    void aTokenIsKeptUntilShortlyBeforeItExpires() {
        oauth2(request -> new Response(200, ""));

        for (int seconds : List.of(0, 800, 150)) {
            service.now = service.now.plusSeconds(seconds);
            deliver("", items(1));
        }

        String fetch = "POST /token Basic aHViOmh1bnRlcjI=";
        assertThat(authorizations())
                .containsExactly(
                        fetch, "POST / Bearer token-1", "POST / Bearer token-1", fetch, "POST / Bearer token-2");
        assertThat(service.requests.get(0).body()).isEqualTo("grant_type=client_credentials&scope=a%20b");
    }

    @Test
    void aRefusedTokenIsReplacedOnceAndNotShown() {
        oauth2(request -> new Response(401, request.header("Authorization") + " is revoked"));

        assertThatThrownBy(() -> deliver("", items(1))).hasMessageEndingWith("401: Bearer *** is revoked");
        assertThat(authorizations()).hasSize(4).endsWith("POST / Bearer token-2");
    }

    @Test
    void aRefusedClientFailsTheAttemptAndNoRecord() {
        oauth2(request -> new Response(200, ""));
        answer(400, "invalid_client");

        assertThatThrownBy(() -> deliver("", items(1)))
                .hasMessageStartingWith("The token request failed")
                .hasMessageEndingWith("invalid_client");
    }

    @Test
    void theTokenUrlIsUnderTheGuard() {
        try (TestService issuer = new TestService()) {
            HttpSettings settings = TestService.settings(
                    service.url(),
                    "'oauth2': {'tokenUrl': 'http://localhost:" + issuer.port()
                            + "', 'clientId': 'hub'}, 'clientSecret': 'x'");
            Reach reach = tenant("127.0.0.1:" + service.port(), "localhost");

            assertThatThrownBy(() -> service.connector.deliver(
                            settings, reach, subscriber.delivery(1, plan(""), row("K1", "Mug", "1"))))
                    .hasMessageContaining("not allowed to reach");
            assertThat(issuer.requests).isEmpty();
        }
    }

    @Test
    void theStandardWebhooksLibraryVerifiesASignatureWithEitherSecret() throws Exception {
        service.now = Clock.systemUTC().instant();
        connection = "'signingSecret': '" + NEW + "', 'previousSigningSecret': '" + OLD + "'";

        deliver("", TestChange.insert("K1", "Crème 5 € 🍮", "1"));

        Request request = service.requests.get(0);
        verify(NEW, request);
        verify(OLD, request);
        assertThatThrownBy(() -> verify(secret("a secret of somebody else"), request))
                .hasMessageContaining("No matching signature");
        assertThat(json(request.body()).findValuesAsText("title")).containsExactly("Crème 5 € 🍮");
        assertThat(request.header("webhook-id")).isEqualTo(request.header("Idempotency-Key"));
    }

    @Test
    void anAlertIsAuthenticatedAndSignedToo() throws Exception {
        service.now = Clock.systemUTC().instant();
        Webhooks webhooks = new Webhooks(service.services);

        webhooks.post(
                new Connection(
                        "http",
                        json("{'url': '" + service.url() + "', 'token': 't', 'signingSecret': '" + NEW + "'}"),
                        MAIN),
                "{\"alert\": \"Crème 5 € 🍮\"}");

        verify(NEW, service.requests.get(0));
        assertThat(authorizations()).containsExactly("POST / Bearer t");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'token': 'hunter2', 'user': 'hub'       | : takes only one of
            'password': 'hunter2'                   | user: is required
            'clientSecret': 'hunter2'               | : takes oauth2 together with clientSecret
            'signingSecret': 'hunter2'              | signingSecret: must be whsec_
            'rateLimit': {'requests': 0}            | rateLimit: must allow
            """)
    void badSettingsAreRefused(String keys, String problem) {
        assertThat(problems(found -> service.connector.check(TestService.settings(service.url(), keys), MAIN, found)))
                .singleElement()
                .asString()
                .startsWith(problem)
                .doesNotContain("hunter2");
    }
}
