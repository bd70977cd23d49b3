package io.crossdock.connectors;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/** A loopback port that the test holds and nobody listens on. */
public final class DeadPort {
    private static final Socket HELD = new Socket();

    private DeadPort() {}

    public static synchronized int number() throws IOException {
        if (!HELD.isBound()) {
            HELD.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        }
        return HELD.getLocalPort();
    }
}
