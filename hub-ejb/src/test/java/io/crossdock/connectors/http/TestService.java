package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import io.crossdock.connectors.http.client.HttpPool;
import io.crossdock.connectors.http.client.HttpSettings;
import io.crossdock.connectors.http.client.WebServices;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** A web service on loopback that notes each request, and a connector to call it with. */
final class TestService implements AutoCloseable {
    record Request(String method, String url, Headers headers, String body, int clientPort) {
        String line() {
            return method + " " + url;
        }

        List<String> skus() {
            return Json.read(body, JsonNode.class).findValuesAsText("sku");
        }

        String header(String name) {
            return headers.getFirst(name);
        }
    }

    /** A body in JSON with single quotes, or in XML. */
    record Response(int status, String body, Map<String, String> headers) {
        Response(int status, String body) {
            this(status, body, Map.of());
        }
    }

    final List<Request> requests = new CopyOnWriteArrayList<>();
    final HttpPool pool = new HttpPool();
    volatile Instant now = Instant.parse("2027-01-02T10:00:00Z");
    final WebServices services = new WebServices(pool, ((InstantSource) () -> now).withZone(ZoneOffset.UTC));
    final HttpConnector connector = new HttpConnector(services);
    volatile HttpHandler answer = exchange -> reply(exchange, 200, "{}");
    /** Takes the place of {@link #answer}, if set. */
    volatile Function<Request, Response> responder;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    TestService() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            try (exchange) {
                Request request = new Request(
                        exchange.getRequestMethod(),
                        exchange.getRequestURI().toString(),
                        exchange.getRequestHeaders(),
                        new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                        exchange.getRemoteAddress().getPort());
                requests.add(request);
                if (responder == null) {
                    answer.handle(exchange);
                } else {
                    Response response = responder.apply(request);
                    response.headers().forEach(exchange.getResponseHeaders()::set);
                    reply(exchange, response.status(), response.body().replace('\'', '"'));
                }
            }
        });
        server.setExecutor(threads);
        server.start();
    }

    static void reply(HttpExchange exchange, int status, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    /** From its keys besides the url, in JSON with single quotes. */
    static HttpSettings settings(String url, String keys) {
        return Documents.bind(
                json("{'url': '" + url + "'" + (keys.isEmpty() ? "" : ", " + keys) + "}"), HttpSettings.class);
    }

    List<String> lines() {
        return requests.stream().map(Request::line).toList();
    }

    int port() {
        return server.getAddress().getPort();
    }

    String url() {
        return "http://127.0.0.1:" + port();
    }

    @Override
    public void close() {
        pool.close();
        server.stop(0);
        threads.shutdownNow();
    }
}
