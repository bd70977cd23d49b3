package io.crossdock.bench.rig;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;

/** A subscriber on loopback, which keeps the records that it is sent. */
public final class WebService implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final List<JsonNode> records = new ArrayList<>();

    public WebService() throws IOException {
        server.createContext("/", this::receive);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    public synchronized int received() {
        return records.size();
    }

    /** Returns the records so far, and forgets them. */
    public synchronized List<JsonNode> take() {
        List<JsonNode> taken = List.copyOf(records);
        records.clear();
        return taken;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private synchronized void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            JSON.readTree(exchange.getRequestBody()).forEach(records::add);
            exchange.sendResponseHeaders(204, -1);
        }
    }
}
