package io.crossdock.connectors;

import static java.util.Objects.requireNonNullElse;

import inet.ipaddr.AddressStringParameters.RangeParameters;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.IPAddressStringParameters;
import io.crossdock.platform.Refusal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One entry of an account's allow-list: a host name, an address or a CIDR range, optionally with a port. */
public final class AllowedHost {
    private static final Pattern WITH_PORT = Pattern.compile("(?:\\[([^\\]]+)]|([^:\\[\\]]+))(?::(\\d{1,5}))?");
    private static final Pattern NAME = Pattern.compile("(?:[a-z0-9_][a-z0-9_-]{0,62}\\.){0,20}[a-z][a-z0-9_-]{0,62}");
    private static final IPAddressStringParameters PLAIN_FORMS = new IPAddressStringParameters.Builder()
            .allowEmpty(false)
            .allowAll(false)
            .allowMask(false)
            .allowPrefixOnly(false)
            .allowSingleSegment(false)
            .allow_inet_aton(false)
            .setRangeOptions(RangeParameters.NO_RANGE)
            .toParams();

    private final String host;
    private final @Nullable IPAddress range;
    private final @Nullable Integer port;

    private AllowedHost(String host, @Nullable IPAddress range, @Nullable Integer port) {
        this.host = host;
        this.range = range;
        this.port = port;
    }

    /** Refuses an entry that is not well formed. */
    public static AllowedHost parse(String entry) {
        String host = entry.toLowerCase(Locale.ROOT);
        Integer port = null;
        Matcher parts = WITH_PORT.matcher(host);
        if (parts.matches()) {
            host = requireNonNullElse(parts.group(1), parts.group(2));
            port = parts.group(3) == null ? null : Integer.valueOf(parts.group(3));
        }
        IPAddress range = address(host);
        if ((range == null && !NAME.matcher(host).matches()) || (port != null && (port < 1 || port > 65_535))) {
            throw Refusal.invalid("'" + entry + "' is not a host name, an address or a CIDR range with an optional"
                    + " port, such as shop.example, 10.1.0.0/16:5432 or [2001:db8::1]:443");
        }
        return new AllowedHost(host, range == null ? null : range.toPrefixBlock(), port);
    }

    /** Null unless the text is an address or a range. Nothing is looked up. */
    static @Nullable IPAddress address(String text) {
        return new IPAddressString(text, PLAIN_FORMS).getAddress();
    }

    boolean allowsPort(int wanted) {
        return port == null || port == wanted;
    }

    boolean isRange() {
        return range != null;
    }

    /** A name vouches only for public addresses: whoever owns it can point it anywhere. */
    boolean allows(String name, IPAddress address) {
        if (range == null) {
            return isNamed(name) && !InternalAddresses.contain(address);
        }
        // So that 0.0.0.0/0 means the internet, and not the hub's own machine as well.
        return range.contains(address) && (InternalAddresses.contain(range) || !InternalAddresses.contain(address));
    }

    boolean isNamed(String name) {
        return host.equalsIgnoreCase(name);
    }
}
