/** An account's own queues on the hub's broker as targets. */
package io.crossdock.connectors.jms;
