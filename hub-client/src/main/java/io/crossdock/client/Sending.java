package io.crossdock.client;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One pass over an upload. It keeps a failure to read, which the HTTP client would report as one of the network. */
final class Sending extends FilterInputStream {
    private final long length;
    private final LongConsumer progress;
    private long sent;
    private volatile @Nullable IOException failure;

    Sending(InputStream source, long length, LongConsumer progress) {
        super(source);
        this.length = length;
        this.progress = progress;
    }

    BodyPublisher publisher() {
        BodyPublisher stream = BodyPublishers.ofInputStream(() -> this);
        return length > 0 ? BodyPublishers.fromPublisher(stream, length) : stream;
    }

    @Override
    public int read(byte[] buffer, int offset, int most) {
        try {
            int count = in.read(buffer, offset, most);
            sent += Math.max(count, 0);
            if (length >= 0 && (sent > length || (count < 0 && sent < length) || (sent == length && in.read() >= 0))) {
                throw new IOException("The file changed while it was being sent");
            }
            progress.accept(sent);
            return count;
        } catch (IOException e) {
            failure = e;
            throw new UncheckedIOException(e);
        }
    }

    void rethrowFailure() {
        IOException cause = failure;
        if (cause != null) {
            throw new UncheckedIOException(cause);
        }
    }
}
