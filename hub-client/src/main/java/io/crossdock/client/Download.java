package io.crossdock.client;

import java.io.IOException;
import java.io.InputStream;

/**
 * Data on its way from the hub. Reading throws if it breaks off.
 *
 * @param length in bytes, or -1 if the hub did not say
 */
public record Download(InputStream stream, long length) implements AutoCloseable {
    @Override
    public void close() throws IOException {
        stream.close();
    }
}
