package io.crossdock.connectors;

import java.util.List;

/**
 * What an account's connections may touch.
 *
 * @param trusted the operator's own account, which reaches any host and may set driver options
 * @param allowedHosts for the others: host names, addresses or CIDR ranges, each optionally with a port
 */
public record Reach(String account, boolean trusted, List<String> allowedHosts) {}
