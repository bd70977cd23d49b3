/** The Java client. Start at {@link io.crossdock.client.HubClient}. */
package io.crossdock.client;
