package io.crossdock.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Sends requests, and repeats those that are safe to repeat while the hub is busy or away. */
final class Transport {
    private static final Set<Integer> AWAY = Set.of(429, 502, 503, 504);
    private static final long FIRST_PAUSE_MILLIS = 200;
    private static final long LONGEST_PAUSE_MILLIS = 5_000;
    private static final int MAX_PROBLEM_BYTES = 4 << 20;

    private final String url;
    private final String authorization;
    private final Duration retryFor;
    private final HttpClient http;

    Transport(URI url, String apiKey, Duration retryFor) {
        if (!url.toString().matches("(?i)https?://[^@?#]+") || url.getHost() == null) {
            throw new IllegalArgumentException("The hub's address must look like http://HOST:PORT or https://HOST");
        }
        this.url = url.toString().replaceFirst("/+$", "");
        this.authorization = "Bearer " + Request.headerValue("An API key", apiKey.strip());
        this.retryFor = retryFor;
        this.http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(10))
                .build();
    }

    /** A missing node stands for an answer without content. */
    JsonNode call(Request request) {
        return retrying(request, response -> {
            String text = read(response, Integer.MAX_VALUE);
            return response.statusCode() == 204
                    ? MissingNode.getInstance()
                    : Json.object(text).orElseThrow(() -> notAHub(response));
        });
    }

    Download download(Request request) {
        return retrying(
                request,
                response -> new Download(
                        response.body(),
                        response.headers().firstValueAsLong("Content-Length").orElse(-1)));
    }

    void close() {
        // From Java 21 on.
        if (http instanceof AutoCloseable closeable) {
            try {
                closeable.close();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private <T> T retrying(Request request, Function<HttpResponse<InputStream>, T> reader) {
        long waited = 0;
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MILLIS)) {
            long began = System.nanoTime();
            try {
                return reader.apply(accepted(exchange(request)));
            } catch (HubException e) {
                boolean away = e instanceof RefusedException refusal
                        ? AWAY.contains(refusal.problem().status())
                        : e.getCause() instanceof IOException;
                // A long upload that fails still gets its second try.
                waited += pause + (waited == 0 ? 0 : TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began));
                if (!away || !request.isSafeToRepeat() || waited > retryFor.toMillis()) {
                    throw e;
                }
            }
            try {
                Thread.sleep(pause);
            } catch (InterruptedException e) {
                throw interrupted(e);
            }
        }
    }

    private HttpResponse<InputStream> exchange(Request request) {
        Sending body = request.sendBody();
        try (body) {
            HttpRequest built = request.to(url, body == null ? BodyPublishers.noBody() : body.publisher())
                    .header("Authorization", authorization)
                    .build();
            return http.send(built, BodyHandlers.ofInputStream());
        } catch (IOException e) {
            if (body != null) {
                body.rethrowFailure();
            }
            throw unreachable(e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    private HttpResponse<InputStream> accepted(HttpResponse<InputStream> response) {
        int status = response.statusCode();
        if (status / 100 == 2) {
            return response;
        }
        // A proxy, or the server in front of the application, answers in its own way.
        throw new RefusedException(Json.object(read(response, MAX_PROBLEM_BYTES))
                .filter(problem -> problem.has("detail"))
                .orElseGet(() -> Json.object().put("detail", url + " answered with HTTP status " + status))
                .put("status", status));
    }

    private String read(HttpResponse<InputStream> response, int limit) {
        try (InputStream body = response.body()) {
            return new String(body.readNBytes(limit), UTF_8);
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    private UnreachableException unreachable(IOException cause) {
        return new UnreachableException(
                cause instanceof ConnectException
                        ? "Cannot connect to the hub at " + url
                        : "No answer from the hub at " + url + ": " + requireNonNullElse(cause.getMessage(), cause),
                cause);
    }

    private UnreachableException notAHub(HttpResponse<InputStream> response) {
        return new UnreachableException(
                "What answers at " + url + " is not a hub: status " + response.statusCode() + " without JSON", null);
    }

    private static UnreachableException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new UnreachableException("Interrupted while waiting for the hub", cause);
    }
}
