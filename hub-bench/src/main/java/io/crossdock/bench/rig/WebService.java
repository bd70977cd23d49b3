package io.crossdock.bench.rig;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A subscriber on loopback, which keeps the records that it is sent. */
public final class WebService implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** @param nanoTime when its request had been read */
    public record Arrival(JsonNode row, long nanoTime) {}

    private final List<Arrival> arrivals = new ArrayList<>();
    private final Loopback server = new Loopback(this::receive);

    public WebService() throws IOException {}

    public String url() {
        return server.url();
    }

    public synchronized int received() {
        return arrivals.size();
    }

    /** Returns the records so far, and forgets them. */
    public synchronized List<Arrival> take() {
        List<Arrival> taken = List.copyOf(arrivals);
        arrivals.clear();
        return taken;
    }

    @Override
    public void close() {
        server.close();
    }

    private synchronized void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode rows = JSON.readTree(exchange.getRequestBody());
            long now = System.nanoTime();
            rows.forEach(row -> arrivals.add(new Arrival(row, now)));
            exchange.sendResponseHeaders(204, -1);
        }
    }
}
