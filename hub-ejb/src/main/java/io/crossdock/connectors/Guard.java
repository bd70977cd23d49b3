package io.crossdock.connectors;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork.IPAddressGenerator;
import io.crossdock.platform.Problems;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;

/** Keeps an account's connections to the hosts that it may reach. */
public final class Guard {
    private final Reach reach;

    public Guard(Reach reach) {
        this.reach = reach;
    }

    /** Reports a host that is sure to be refused, without a look-up. */
    public void check(String host, int port, Problems problems) {
        if (!mayAllow(host, port)) {
            problems.add(refusal(host, port));
        }
    }

    /** The allowed addresses of a host. Connect to these and never to the name, which may resolve differently. */
    public List<InetAddress> resolve(String host, int port) throws UnknownHostException {
        List<InetAddress> allowed = mayAllow(host, port)
                ? Stream.of(InetAddress.getAllByName(host))
                        .filter(address -> allows(host, address, port))
                        .toList()
                : List.of();
        if (allowed.isEmpty()) {
            throw new UnknownHostException(refusal(host, port));
        }
        return allowed;
    }

    /** For a library that looks the name up itself: refuses the address that it is about to connect to. */
    public void confirm(InetSocketAddress endpoint) throws UnknownHostException {
        if (endpoint.isUnresolved()) {
            throw new UnknownHostException(endpoint.getHostString() + " is not a known host");
        }
        if (!allows(endpoint.getHostString(), endpoint.getAddress(), endpoint.getPort())) {
            throw new UnknownHostException(refusal(endpoint.getHostString(), endpoint.getPort()));
        }
    }

    boolean allows(String host, InetAddress address, int port) {
        IPAddress resolved = new IPAddressGenerator().from(address.getAddress());
        return reach.trusted() || entriesFor(port).anyMatch(entry -> entry.allows(host, resolved));
    }

    private boolean mayAllow(String host, int port) {
        IPAddress literal = AllowedHost.address(host.replaceAll("^\\[|]$", ""));
        return reach.trusted()
                || entriesFor(port)
                        .anyMatch(entry ->
                                literal == null ? entry.isRange() || entry.isNamed(host) : entry.allows(host, literal));
    }

    private Stream<AllowedHost> entriesFor(int port) {
        return reach.allowedHosts().stream().map(AllowedHost::parse).filter(entry -> entry.allowsPort(port));
    }

    /** Does not say what the name resolved to: that would map the operator's network. */
    private String refusal(String host, int port) {
        return "The account '" + reach.account() + "' is not allowed to reach " + host + ":" + port
                + ". The hub's operator can allow it; an internal host must be allowed by its address";
    }
}
