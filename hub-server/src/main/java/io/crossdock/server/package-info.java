/**
 * The launcher. {@link io.crossdock.server.EmbeddedPostgres} and {@link io.crossdock.server.EmbeddedBroker} also run
 * without Payara, for tests and benchmarks.
 */
package io.crossdock.server;
