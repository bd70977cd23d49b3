package io.crossdock.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;

/**
 * Where a server listens.
 *
 * @param plain the same as {@code address} or, with TLS, a loopback port for the hub itself, which its certificate need not name
 */
record Listener(InetSocketAddress address, Optional<Tls> tls, InetSocketAddress plain) {
    static Listener at(InetSocketAddress address, Optional<Tls> tls) {
        return new Listener(
                address,
                tls,
                tls.isEmpty() ? address : new InetSocketAddress(InetAddress.getLoopbackAddress(), Ports.free()));
    }
}
