package io.crossdock.bench.chaos;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The REST API behind a simple load balancer, which leaves a node when a call to it fails. */
final class Front {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final int CALLS_PER_NODE = 200;

    /** The hub has said no, and saying it again will not help. */
    static final class Refused extends IOException {
        private static final long serialVersionUID = 1L;

        Refused(String message) {
            super(message);
        }
    }

    interface Attempt<T> {
        T make() throws IOException, InterruptedException;
    }

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .executor(Runnable::run)
            .build();
    private final List<Integer> ports;
    private final String key;
    private int calls;

    Front(List<Integer> ports, String key) {
        this.ports = ports;
        this.key = key;
    }

    /** Tries until there is an answer. */
    static <T> T insist(Attempt<T> attempt) throws Refused, InterruptedException {
        long start = System.nanoTime();
        while (true) {
            try {
                return attempt.make();
            } catch (Refused refused) {
                throw refused;
            } catch (IOException e) {
                if (System.nanoTime() - start > Trial.PATIENCE.toNanos()) {
                    throw new Refused("No answer for " + Trial.PATIENCE.toSeconds() + " s: " + e);
                }
                Thread.sleep(Faults.LOOK_AGAIN.toMillis());
            }
        }
    }

    JsonNode get(String path) throws Refused, InterruptedException {
        return insist(() -> send("GET", path, "application/json", "", null));
    }

    /** For a call that may be repeated. */
    JsonNode post(String path, String mediaType, String body) throws Refused, InterruptedException {
        return insist(() -> send("POST", path, mediaType, body, null));
    }

    /** @param path ends in ? or & */
    List<JsonNode> all(String path) throws Refused, InterruptedException {
        List<JsonNode> items = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = get(path + "limit=1000&cursor=" + cursor);
            page.required("items").forEach(items::add);
            cursor = page.path("next").textValue();
        }
        return items;
    }

    JsonNode send(String method, String path, String mediaType, String body, @Nullable String idempotencyKey)
            throws IOException, InterruptedException {
        int port = ports.get(calls++ / CALLS_PER_NODE % ports.size());
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/v1" + path))
                .timeout(TIMEOUT)
                .header("Authorization", "Bearer " + key)
                .header("Content-Type", mediaType)
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        Optional.ofNullable(idempotencyKey).ifPresent(given -> request.header("Idempotency-Key", given));
        try {
            HttpResponse<String> answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            if (answer.statusCode() / 100 == 2) {
                return JSON.readTree(answer.body());
            }
            // A server that has yet to deploy the hub answers 404 itself.
            boolean fromHub =
                    answer.headers().firstValue("Content-Type").orElse("").contains("problem+json");
            String said = method + " " + path + " answered " + answer.statusCode() + " " + answer.body();
            throw fromHub && answer.statusCode() < 500 && answer.statusCode() != 429
                    ? new Refused(said)
                    : new IOException(said);
        } catch (IOException e) {
            calls += CALLS_PER_NODE - calls % CALLS_PER_NODE;
            throw e;
        }
    }
}
