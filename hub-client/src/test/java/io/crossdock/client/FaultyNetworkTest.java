package io.crossdock.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The client against a server that fails in ways a hub cannot be made to. */
class FaultyNetworkTest {
    private final List<String> bodies = new CopyOnWriteArrayList<>();
    private final List<String> keys = new CopyOnWriteArrayList<>();
    private final List<String> paths = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private HubClient hub;

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aPublicationWhoseAnswerIsLostIsSentAgainUnderTheSameKey() throws IOException {
        serve(exchange -> {
            if (bodies.size() > 1) {
                answer(exchange, 201, "{\"id\": \"7\", \"status\": \"COMPLETE\", \"addedLater\": 1}");
            }
        });

        assertThat(hub.publish("p", Data.of("a\n1\n", Format.CSV)).id()).isEqualTo("7");
        assertThat(bodies).containsExactly("a\n1\n", "a\n1\n");
        assertThat(keys.get(0)).isNotEmpty().isEqualTo(keys.get(1));
    }

    @Test
    void aPullAnActionAndAStreamAreSentOnlyOnce() throws IOException {
        serve(exchange -> answer(exchange, 503, "{\"detail\": \"away\"}"));
        Data stream = Data.of(new ByteArrayInputStream(new byte[] {'a'}), Format.CSV);

        assertThatThrownBy(() -> hub.pull("s")).hasMessage("away");
        assertThatThrownBy(() -> hub.call(Request.post("events", "1", "reprocess")))
                .hasMessage("away");
        assertThatThrownBy(() -> hub.publish("p", stream)).hasMessage("away");
        assertThat(paths).hasSize(3);
    }

    @Test
    void retriesEndWithTheLastAnswerEvenIfItIsAProxysPage() throws IOException {
        serve(exchange -> answer(exchange, 502, "<html>Bad gateway</html>"));

        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> hub.event("1"))
                .satisfies(refusal -> assertThat(refusal.problem().status()).isEqualTo(502));
        assertThat(paths).hasSize(2);
    }

    @Test
    void aSourceThatFailsMidwayNeverArrivesAsAShorterFile() throws IOException {
        serve(exchange -> answer(exchange, 201, "{}"));
        InputStream failing = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("the disk failed");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return read();
            }
        };
        Data data = Data.of(new SequenceInputStream(new ByteArrayInputStream(new byte[100_000]), failing), Format.CSV);

        assertThatThrownBy(() -> hub.publish("p", data))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("the disk failed");
        assertThat(bodies).isEmpty();
    }

    @Test
    void aFileThatIsStillGrowingIsNotPublished(@TempDir Path folder) throws IOException {
        serve(exchange -> answer(exchange, 201, "{}"));
        Path file = Files.writeString(folder.resolve("a.csv"), "a\n1\n");
        Data data = Data.of(file);
        Files.writeString(file, "2\n", StandardOpenOption.APPEND);

        assertThatThrownBy(() -> hub.publish("p", data)).hasMessageContaining("The file changed");
        assertThat(bodies).isEmpty();
    }

    @Test
    void namesStayWithinTheirPartOfTheAddress() throws IOException {
        serve(exchange -> answer(exchange, 200, "{}"));

        hub.call(Request.get("topics", "a/b?c#d é").query("table", "x&y=+ z"));

        assertThat(paths).containsExactly("/api/v1/topics/a%2Fb%3Fc%23d%20%C3%A9?table=x%26y%3D%2B%20z");
        assertThatIllegalArgumentException().isThrownBy(() -> Request.delete("definitions", "..", "x"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> hub.start("p", PublishOptions.NONE.withIdempotencyKey("é")));
    }

    private void serve(HttpHandler handler) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                bodies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                keys.add(requireNonNullElse(exchange.getRequestHeaders().getFirst("Idempotency-Key"), ""));
                paths.add(exchange.getRequestURI().toString());
                handler.handle(exchange);
            }
        });
        server.start();
        hub = new HubClient(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()), "key", Duration.ofMillis(300));
    }

    private static void answer(HttpExchange exchange, int status, String body) throws IOException {
        exchange.sendResponseHeaders(status, body.length());
        exchange.getResponseBody().write(body.getBytes(UTF_8));
    }
}
