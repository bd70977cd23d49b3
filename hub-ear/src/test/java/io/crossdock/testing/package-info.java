/** The harness of the integration tests. Start at {@link io.crossdock.testing.HubIT}. */
package io.crossdock.testing;
