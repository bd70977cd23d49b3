package io.crossdock.connectors;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.util.List;
import java.util.stream.Stream;

/** The addresses that are not ordinary hosts of the internet, after IANA's special-purpose registries. */
final class InternalAddresses {
    private static final List<IPAddress> BLOCKS = Stream.of(
                    "0.0.0.0/8", // this machine
                    "10.0.0.0/8",
                    "100.64.0.0/10", // carriers and clouds
                    "127.0.0.0/8",
                    "168.63.129.16/32", // Azure's platform services
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.88.99.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3", // multicast, reserved and broadcast
                    "::/3", // with the next two, all but global unicast; has loopback and NAT64
                    "4000::/2",
                    "8000::/1",
                    "2001::/23", // Teredo, and 6to4 below, can wrap any IPv4 address
                    "2001:db8::/32",
                    "2002::/16",
                    "3fff::/20")
            .map(block -> new IPAddressString(block).getAddress())
            .toList();

    private InternalAddresses() {}

    /** Whether this address, or the whole of this range, is internal. */
    static boolean contain(IPAddress addresses) {
        return BLOCKS.stream().anyMatch(block -> block.contains(addresses));
    }
}
