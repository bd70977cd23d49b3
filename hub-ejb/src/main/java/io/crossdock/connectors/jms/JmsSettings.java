package io.crossdock.connectors.jms;

/** A {@code jms} connection. It leads to the hub's own broker, and so has nothing to set. */
public record JmsSettings() {}
