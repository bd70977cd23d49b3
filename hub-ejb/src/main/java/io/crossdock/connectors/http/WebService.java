package io.crossdock.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Deadline;
import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Durations;
import io.crossdock.platform.Problems;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.NoRouteToHostException;
import java.net.URI;
import java.util.Iterator;
import java.util.Map;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.jspecify.annotations.Nullable;

/** The service behind a connection, reached under the guard. */
final class WebService {
    /** A 2xx reply. Its body ends one byte past the limit that the request gave, if it is longer. */
    record Reply(HttpResponse head, ByteArrayInputStream body) {}

    private static final int EXCERPT_CHARS = 500;
    private static final int EXCERPT_BYTES = 64 * 1024;
    private static final RequestConfig PLAIN = RequestConfig.custom()
            .setAuthenticationEnabled(false)
            .setProtocolUpgradeEnabled(false)
            .build();

    private final HttpPool pool;
    private final HttpSettings settings;
    private final Guard guard;
    private final URI base;

    WebService(HttpPool pool, HttpSettings settings, Reach reach) {
        // Variables and the allow-list may have changed since the connection was saved.
        Problems problems = new Problems();
        settings.check(reach, problems);
        ConnectorFailure.throwIfAny(problems);
        this.pool = pool;
        this.settings = settings;
        this.guard = new Guard(reach);
        this.base = Urls.parse(settings.url()).orElseThrow();
    }

    URI url(@Nullable String path) {
        return Urls.join(base, path);
    }

    /** Returns once the service has answered with a 2xx. */
    void send(String method, URI url, Map<String, String> headers, byte[] body) {
        HttpUriRequestBase request = new HttpUriRequestBase(method, url);
        headers.forEach(request::setHeader);
        request.setEntity(new ByteArrayEntity(body, null));
        exchange(request, EXCERPT_BYTES);
    }

    Reply get(URI url, int limit) {
        HttpUriRequestBase request = new HttpUriRequestBase("GET", url);
        request.setHeader("Accept", "application/json");
        return exchange(request, limit);
    }

    private Reply exchange(HttpUriRequestBase request, int limit) {
        settings.headers().forEach(request::setHeader);
        request.setConfig(PLAIN);
        String call = request.getMethod() + " to " + Urls.origin(base);
        Deadline deadline = new Deadline(settings.timeout(), request::cancel);
        try (deadline) {
            ClassicHttpResponse response = open(request);
            if (response.getCode() / 100 != 2) {
                throw new ConnectorFailure(call + " was answered with " + response.getCode() + excerpt(response));
            }
            return new Reply(response, new ByteArrayInputStream(read(response, limit + 1)));
        } catch (IOException | IllegalStateException e) {
            throw new ConnectorFailure(
                    deadline.hasPassed()
                            ? call + " timed out after " + Durations.format(settings.timeout())
                            : call + " failed: " + e.getMessage(),
                    e);
        } finally {
            // A reply read to its end has returned its connection. Closing any other would read the rest.
            request.cancel();
        }
    }

    /** The pool goes by address, and the client looks up no host that has one. */
    private ClassicHttpResponse open(HttpUriRequestBase request) throws IOException {
        int port = Urls.port(base);
        Iterator<InetAddress> addresses = guard.resolve(base.getHost(), port).iterator();
        while (true) {
            try {
                HttpHost host = new HttpHost(base.getScheme(), addresses.next(), base.getHost(), port);
                return pool.client().executeOpen(host, request, null);
            } catch (ConnectException | ConnectTimeoutException | NoRouteToHostException e) {
                if (!addresses.hasNext()) {
                    throw e;
                }
            }
        }
    }

    private String excerpt(ClassicHttpResponse response) {
        try {
            String text = settings.withoutSecrets(new String(read(response, EXCERPT_BYTES), UTF_8));
            return text.isBlank() ? "" : ": " + text.substring(0, Math.min(text.length(), EXCERPT_CHARS));
        } catch (IOException e) {
            return ", and a reply that broke off: " + e.getMessage();
        }
    }

    private static byte[] read(ClassicHttpResponse response, int limit) throws IOException {
        HttpEntity entity = response.getEntity();
        return entity == null ? new byte[0] : entity.getContent().readNBytes(limit);
    }
}
