package io.crossdock.connectors.http.client;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Deadline;
import io.crossdock.connectors.Guard;
import io.crossdock.platform.Durations;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.NoRouteToHostException;
import java.net.URI;
import java.time.Duration;
import java.util.Iterator;
import java.util.Map;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;

/** Makes one call, under an account's guard and within a deadline. */
record Transport(HttpPool pool, Guard guard, Duration timeout) {
    private static final RequestConfig PLAIN = RequestConfig.custom()
            .setAuthenticationEnabled(false)
            .setProtocolUpgradeEnabled(false)
            .build();

    /** Returns a reply of any status. */
    Reply exchange(Call call, Map<String, String> moreHeaders) {
        HttpUriRequestBase request = new HttpUriRequestBase(call.method(), call.url());
        call.headers().forEach(request::setHeader);
        moreHeaders.forEach(request::setHeader);
        if (call.body().length > 0) {
            request.setEntity(new ByteArrayEntity(call.body(), null));
        }
        request.setConfig(PLAIN);
        Deadline deadline = new Deadline(timeout, request::cancel);
        try (deadline) {
            ClassicHttpResponse response = open(call.url(), request);
            HttpEntity entity = response.getEntity();
            int limit = response.getCode() / 100 == 2 ? call.replyLimit() : Call.EXCERPT_BYTES;
            return new Reply(
                    call,
                    response,
                    entity == null ? new byte[0] : entity.getContent().readNBytes(limit + 1));
        } catch (IOException | IllegalStateException e) {
            throw new ConnectorFailure(
                    deadline.hasPassed()
                            ? call + " timed out after " + Durations.format(timeout)
                            : call + " failed: " + e.getMessage(),
                    e);
        } finally {
            // A reply read to its end has returned its connection. Closing any other would read the rest.
            request.cancel();
        }
    }

    /** The pool goes by address, and the client looks up no host that has one. */
    private ClassicHttpResponse open(URI url, HttpUriRequestBase request) throws IOException {
        int port = Urls.port(url);
        Iterator<InetAddress> addresses = guard.resolve(url.getHost(), port).iterator();
        while (true) {
            try {
                HttpHost host = new HttpHost(url.getScheme(), addresses.next(), url.getHost(), port);
                return pool.client().executeOpen(host, request, null);
            } catch (ConnectException | ConnectTimeoutException | NoRouteToHostException e) {
                if (!addresses.hasNext()) {
                    throw e;
                }
            }
        }
    }
}
