package io.crossdock.records.formats;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The caller's stream. It stays open, and its own failure is told from bad data however a parser wraps it. */
final class WatchedStream extends ProxyInputStream {
    private @Nullable IOException failure;

    WatchedStream(InputStream in) {
        super(in);
    }

    @Override
    protected void handleIOException(IOException e) throws IOException {
        failure = e;
        throw e;
    }

    void rethrowFailure() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public void close() {}
}
