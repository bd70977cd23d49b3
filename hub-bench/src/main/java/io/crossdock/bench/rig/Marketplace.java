package io.crossdock.bench.rig;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import com.sun.net.httpserver.HttpExchange;
import io.crossdock.bench.data.Checksum;
import io.crossdock.bench.libraries.Jackson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A web service that answers a batch of products with their ids, in the reverse order. */
public final class Marketplace implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    record Listing(String ean, String id) {}

    private final Queue<byte[]> bodies = new ConcurrentLinkedQueue<>();
    private final Loopback server = new Loopback(this::receive);

    public Marketplace() throws IOException {}

    public static String idOf(String ean) {
        return "r-" + new StringBuilder(ean).reverse();
    }

    public String url() {
        return server.url();
    }

    public int requests() {
        return bodies.size();
    }

    /** Sums up the products so far, and forgets them. It is done only now, to keep its cost out of the time. */
    public Checksum.Total take() throws IOException {
        Checksum checksum = new Checksum();
        for (byte[] body = bodies.poll(); body != null; body = bodies.poll()) {
            Jackson.ARRAY.read(new ByteArrayInputStream(body), checksum::add);
        }
        return checksum.total();
    }

    @Override
    public void close() {
        server.close();
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            byte[] reply = JSON.writeValueAsBytes(Lists.reverse(listings(body)));
            bodies.add(body);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
        }
    }

    private static List<Listing> listings(byte[] body) throws IOException {
        List<Listing> listings = new ArrayList<>();
        try (JsonParser json = JSON.createParser(body)) {
            while (json.nextValue() != null) {
                if ("ean".equals(json.currentName())) {
                    listings.add(new Listing(json.getText(), idOf(json.getText())));
                }
            }
        }
        return listings;
    }
}
