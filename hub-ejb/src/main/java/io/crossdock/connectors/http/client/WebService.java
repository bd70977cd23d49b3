package io.crossdock.connectors.http.client;

import static com.google.common.base.Strings.nullToEmpty;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Exchange;
import io.crossdock.platform.Pause;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.apache.hc.core5.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The service behind a connection. Threads may share it. */
public final class WebService {
    private final Transport transport;
    private final Clock clock;
    private final @Nullable AccessToken token;
    private final @Nullable Pace pace;
    private final URI base;
    private final Signatures signatures;
    private final Secrets secrets = new Secrets();
    private final Map<String, String> headers;

    WebService(
            HttpSettings settings, Transport transport, Clock clock, @Nullable AccessToken token, @Nullable Pace pace) {
        this.transport = transport;
        this.clock = clock;
        this.token = token;
        this.pace = pace;
        base = Urls.parse(settings.url()).orElseThrow();
        signatures = new Signatures(settings);
        settings.secrets().forEach(secrets::add);
        headers = new LinkedHashMap<>(settings.headers());
        if (settings.user() != null) {
            headers.put("Authorization", secrets.basic(settings.user(), nullToEmpty(settings.password())));
        } else if (settings.token() != null) {
            headers.put("Authorization", "Bearer " + settings.token());
        }
    }

    public URI url(@Nullable String path) {
        return Urls.join(base, path);
    }

    /** Waits for its turn, and returns once the service has answered with a 2xx. */
    public Reply demand(Call call) {
        awaitTurn();
        Reply reply = send(call);
        if (!reply.isSuccess()) {
            throw failure(reply);
        }
        return reply;
    }

    /** Keeps to the rate limit. It goes before each {@link #send}. */
    public void awaitTurn() {
        if (pace != null) {
            Pause.of(pace.reserve(System.nanoTime()));
        }
    }

    /** Returns a reply of any status. */
    public Reply send(Call call) {
        if (token == null) {
            return exchange(call, Map.of());
        }
        Reply reply = sendWith(token, call);
        // A token can be revoked before its time.
        return reply.status() == HttpStatus.SC_UNAUTHORIZED ? sendWith(token, call) : reply;
    }

    public <T> CompletableFuture<T> inBackground(Supplier<T> calling) {
        return CompletableFuture.supplyAsync(calling, transport.pool().threads());
    }

    public Optional<Duration> retryAfter(Reply reply) {
        return reply.retryAfter(clock.instant());
    }

    public ConnectorFailure failure(Reply reply) {
        return new ConnectorFailure(describe(reply)).notBefore(retryAfter(reply).orElse(Duration.ZERO));
    }

    /** The call, its status and the start of the reply. */
    public String describe(Reply reply) {
        return secrets.describe(reply);
    }

    /** The start of something that the service said, without secrets. */
    public String excerpt(String text) {
        return secrets.excerpt(text);
    }

    /** Leaves out the headers, and the path and query of the connection's url: any of them may be a secret. */
    public Exchange forInspection(Call call, @Nullable Reply reply) {
        String path = call.url()
                .getRawPath()
                .substring(base.getRawPath().replaceFirst("/$", "").length());
        String query = nullToEmpty(call.url().getRawQuery())
                .substring(nullToEmpty(base.getRawQuery()).length())
                .replaceFirst("^&", "");
        String hidden = base.getRawPath().length() > 1 ? "/…" : "";
        return new Exchange(
                secrets.blank(
                        call.method() + " " + Urls.origin(base) + hidden + path + (query.isEmpty() ? "" : "?" + query)),
                secrets.blank(new String(call.body(), 0, Math.min(call.body().length, Call.EXCERPT_BYTES), UTF_8)),
                reply == null ? null : reply.status(),
                reply == null ? "" : secrets.blank(reply.text()));
    }

    private Reply sendWith(AccessToken source, Call call) {
        String bearer = source.get(transport, secrets, clock.instant());
        Reply reply = exchange(call, Map.of("Authorization", "Bearer " + bearer));
        if (reply.status() == HttpStatus.SC_UNAUTHORIZED) {
            source.discard(bearer);
        }
        return reply;
    }

    private Reply exchange(Call call, Map<String, String> authorization) {
        Map<String, String> all = new LinkedHashMap<>(headers);
        all.putAll(authorization);
        all.putAll(signatures.headers(call, clock.instant()));
        return transport.exchange(call, all);
    }
}
