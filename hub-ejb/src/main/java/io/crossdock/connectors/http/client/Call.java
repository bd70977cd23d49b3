package io.crossdock.connectors.http.client;

import java.net.URI;
import java.util.Map;

/**
 * A request, before the connection adds its own headers.
 *
 * @param replyLimit the bytes of the reply that are read
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Call(String method, URI url, Map<String, String> headers, byte[] body, int replyLimit) {
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    /** Enough of a reply that is only quoted. */
    public static final int EXCERPT_BYTES = 64 * 1024;

    public static Call get(URI url, int replyLimit) {
        return new Call("GET", url, Map.of("Accept", "application/json"), new byte[0], replyLimit);
    }

    /** All that a message shows of it. */
    @Override
    public String toString() {
        return method + " to " + Urls.origin(url);
    }
}
