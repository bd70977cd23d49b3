/** An http connection: its settings, and single calls under its guard, credentials and rate limit. */
package io.crossdock.connectors.http.client;
