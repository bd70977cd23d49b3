package io.crossdock.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** A subscriber's web service on loopback. It records every request, and answers 200 until told otherwise. */
public final class WebService implements AutoCloseable {
    public record Call(String method, String path, Headers headers, String body) {
        /** Empty if there is no such header. */
        public String header(String name) {
            return Objects.toString(headers.getFirst(name), "");
        }

        public JsonNode json() {
            return Json.parse(body);
        }
    }

    public record Response(int status, String body, Map<String, String> headers) {
        public Response(int status, String json) {
            this(status, json, Map.of("Content-Type", "application/json"));
        }
    }

    private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
    private final Queue<Call> accepted = new ConcurrentLinkedQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private volatile Function<Call, Response> answer = call -> new Response(200, "{}");

    public WebService() {
        server = Unchecked.get(() -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + port();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    public void answer(int status) {
        answer(call -> new Response(status, "{}"));
    }

    /** The function may block, to hold a delivery open. */
    public void answer(Function<Call, Response> function) {
        answer = function;
    }

    /** Every request so far, whatever its answer. */
    public List<Call> calls() {
        return List.copyOf(calls);
    }

    public List<Call> awaitCalls(int atLeast) {
        return Patience.await(atLeast + " calls arrive").until(this::calls, arrived -> arrived.size() >= atLeast);
    }

    /** The elements of all JSON arrays that were answered with 2xx, in order. */
    public List<JsonNode> records() {
        return accepted.stream().flatMap(call -> call.json().valueStream()).toList();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Call call = new Call(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            // Taken first, so that a test that has seen this call and changes the answer affects only later ones.
            Function<Call, Response> current = answer;
            calls.add(call);
            Response response = current.apply(call);
            if (response.status() / 100 == 2) {
                accepted.add(call);
            }
            byte[] body = response.body().getBytes(UTF_8);
            response.headers().forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(response.status(), body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
