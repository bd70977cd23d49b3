package io.crossdock.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;

/** The demo's marketplace: a web service on loopback that takes lists of products, and answers with an id for each. */
final class DemoMarketplace implements Closeable {
    private final ObjectMapper json = new ObjectMapper();
    private final HttpServer server;
    private final String token;

    DemoMarketplace(String token) throws IOException {
        this.token = token;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    URI url() {
        return Addresses.url("http", server.getAddress());
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (!("Bearer " + token).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                exchange.sendResponseHeaders(401, -1);
            } else if (exchange.getRequestMethod().equals("POST")) {
                byte[] reply = json.writeValueAsBytes(results(json.readTree(exchange.getRequestBody())));
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, reply.length);
                exchange.getResponseBody().write(reply);
            } else {
                exchange.sendResponseHeaders(200, -1);
            }
        }
    }

    private ObjectNode results(JsonNode products) {
        ObjectNode reply = json.createObjectNode();
        ArrayNode results = reply.putArray("results");
        for (JsonNode product : products) {
            String ean = product.path("ean").asText();
            results.addObject()
                    .put("ean", ean)
                    .put("offer", "OF-" + Math.floorMod(ean.hashCode(), 1_000_000))
                    .put("state", "listed");
        }
        return reply;
    }
}
