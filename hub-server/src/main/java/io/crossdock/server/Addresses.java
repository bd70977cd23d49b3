package io.crossdock.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;

/** Words a listening address as a URL. */
final class Addresses {
    private Addresses() {}

    /** The URL by which this machine reaches a listener, even one that listens on every interface. */
    static URI url(String scheme, InetSocketAddress listener) {
        InetAddress bound = listener.getAddress();
        String host = (bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound).getHostAddress();
        return URI.create(scheme + "://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + listener.getPort());
    }
}
